// What reading and writing the JSON of f-puzzles have in common.

#ifndef NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"

namespace nonet {

using Json = nlohmann::json;

struct RuleKey {
  v1::Rule rule;
  std::string_view key;
};

// A diagonal's sign is that of its slope.
inline constexpr RuleKey kRuleKeys[] = {{v1::RULE_MAIN_DIAGONAL, "diagonal-"},
                                        {v1::RULE_ANTI_DIAGONAL, "diagonal+"},
                                        {v1::RULE_ANTI_KNIGHT, "antiknight"},
                                        {v1::RULE_ANTI_KING, "antiking"}};

struct Slant {
  v1::Direction direction;
  std::string_view name;
};

inline constexpr Slant kSlants[] = {{v1::DIRECTION_UP_LEFT, "UL"},
                                    {v1::DIRECTION_UP_RIGHT, "UR"},
                                    {v1::DIRECTION_DOWN_LEFT, "DL"},
                                    {v1::DIRECTION_DOWN_RIGHT, "DR"}};

// The windows of a Windoku, which f-puzzles knows as extra regions. None at a size without them.
std::vector<std::vector<int32_t>> WindowsOf(int size);

// Null if there is no such member.
const Json& MemberOf(const Json& object, std::string_view key);

// Whether it is true, or holds anything.
bool IsSet(const Json& value);

// Numbers come as strings too.
std::optional<int> NumberIn(const Json& value);

// Such as "R3C7". Rows and columns 0 and n + 1 are the margin.
std::optional<Square> SquareIn(const Json& name);
std::string FPuzzlesName(Square square);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_
