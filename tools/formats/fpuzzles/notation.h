// What reading and writing the JSON of f-puzzles have in common.

#ifndef NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_

#include <nlohmann/json.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "tools/io/text/json_values.h"

namespace nonet {

struct RuleKey {
  v1::Rule rule;
  std::string_view key;
};

// A diagonal's sign is that of its slope.
inline constexpr RuleKey kRuleKeys[] = {{v1::RULE_MAIN_DIAGONAL, "diagonal-"},
                                        {v1::RULE_ANTI_DIAGONAL, "diagonal+"},
                                        {v1::RULE_ANTI_KNIGHT, "antiknight"},
                                        {v1::RULE_ANTI_KING, "antiking"}};

// The member by which a drawing or item names the rule that it stands for.
inline constexpr std::string_view kOriginKey = "fromConstraint";

// SudokuPad takes every `extraregion` for a whole house. So a smaller one is written as a cage
// without a sum that has this origin.
inline constexpr std::string_view kExtraRegionOrigin = "Extra Region";

// Solvers know a whisper's gap by its colour.
struct WhisperLook {
  std::string_view name;
  std::string_view colour;
  std::string_view colour_name;
  bool is_numbered = false;
};

int GapOf(const v1::Whisper& whisper, int size);
WhisperLook LookOfWhisper(int gap, int size);

struct Slant {
  v1::Direction direction;
  std::string_view name;
};

inline constexpr Slant kSlants[] = {{v1::DIRECTION_UP_LEFT, "UL"},
                                    {v1::DIRECTION_UP_RIGHT, "UR"},
                                    {v1::DIRECTION_DOWN_LEFT, "DL"},
                                    {v1::DIRECTION_DOWN_RIGHT, "DR"}};

// Such as "R3C7". Rows and columns 0 and n + 1 are the margin.
std::optional<Square> SquareIn(const Json& name);
std::string FPuzzlesName(Square square);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_NOTATION_H_
