// What the readers of setters' editors have in common.

#ifndef NONET_TOOLS_FORMATS_RULE_READING_CLUES_H_
#define NONET_TOOLS_FORMATS_RULE_READING_CLUES_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/rules/fields.h"
#include "tools/io/text/json_values.h"

namespace nonet {

using CellNumbers = std::vector<int32_t>;

inline constexpr v1::Direction kStraightDirections[] = {v1::DIRECTION_UP, v1::DIRECTION_DOWN,
                                                        v1::DIRECTION_LEFT, v1::DIRECTION_RIGHT};

template <typename Field>
void SetNumbers(Field& field, std::span<const int32_t> numbers) {
  field.Assign(numbers.begin(), numbers.end());
}

// `Make` is the member that makes a constraint one of its kind.
template <auto Make>
auto& AddClue(v1::Puzzle& puzzle) {
  return *(puzzle.add_constraints()->*Make)();
}

// Adds a clue that stands in the margin. Returns false if none of the directions leads into the
// grid.
template <auto Make, auto SetValue>
bool AddOutsideClue(Square square, std::span<const v1::Direction> directions, int value,
                    const Geometry& geometry, v1::Puzzle& puzzle) {
  for (const v1::Direction direction : directions) {
    const std::optional<Cell> nearest = geometry.CellAt(square + StepOf(direction));
    if (!nearest) continue;
    auto& clue = AddClue<Make>(puzzle);
    clue.set_cell(nearest->index());
    clue.set_direction(direction);
    (clue.*SetValue)(value);
    return true;
  }
  return false;
}

void AddRuleOnce(v1::Rule rule, v1::Puzzle& puzzle);

// One without a sum that overlaps a cage is added as an extra region, which is clearer in print.
void AddCage(std::span<const int32_t> cells, std::optional<int> sum, v1::Puzzle& puzzle);

// The windows of a Windoku, which editors know as extra regions. None at a size without them.
std::vector<CellNumbers> WindowsOf(int size);
// If the extra regions include every window, the rule takes their place.
void RecognizeWindows(v1::Puzzle& puzzle);

std::optional<Digit> DigitIn(const Json& value, int size);

absl::Status LacksRule(std::string_view name);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RULE_READING_CLUES_H_
