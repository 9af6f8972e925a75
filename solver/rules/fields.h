// Checks the fields of a constraint, and notes them in the label of the builder's clue.
// An error reads on from the name of the clue, as in "has r1c1 twice".

#ifndef NONET_SOLVER_RULES_FIELDS_H_
#define NONET_SOLVER_RULES_FIELDS_H_

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/status_macros.h"

namespace nonet {

// The step that a direction stands for; none, for one that is unspecified or unknown.
Square StepOf(v1::Direction direction);

// How many cells a list may have.
struct Length {
  int least = 1;
  int most = kMaxCells;
};
inline constexpr Length kTwoCells = {2, 2};

// Cells that are all different.
absl::StatusOr<CellList> ReadCells(std::span<const int32_t> cells, Builder& builder,
                                   Length length = {});

// A line that may return to a cell, but only after at least `steps`.
absl::StatusOr<CellList> ReadWindingLine(std::span<const int32_t> cells, int steps,
                                         Builder& builder);

template <typename Message>
absl::StatusOr<Cell> ReadCell(const Message& clue, Builder& builder) {
  if (!clue.has_cell()) return absl::InvalidArgumentError("has no cell");
  NONET_ASSIGN_OR_RETURN(const CellList cells, ReadCells(std::array{clue.cell()}, builder));
  return cells.front();
}

// The cells that a clue outside the grid looks at, nearest first.
enum class Sight : uint8_t { kRowOrColumn, kDiagonal };
absl::StatusOr<CellList> ReadSightLine(Cell nearest, v1::Direction direction, Sight sight,
                                       Builder& builder);

template <typename Message>
absl::StatusOr<CellList> ReadSightLine(const Message& clue, Sight sight, Builder& builder) {
  NONET_ASSIGN_OR_RETURN(const Cell nearest, ReadCell(clue, builder));
  return ReadSightLine(nearest, clue.direction(), sight, builder);
}

// `name` is such as "sum". The number must be present, and within both bounds.
absl::StatusOr<int> ReadNumber(std::string_view name, std::optional<int> number, int lowest,
                               int highest, Builder& builder);

template <typename Message>
std::optional<int> SumIn(const Message& clue) {
  return clue.has_sum() ? std::optional(clue.sum()) : std::nullopt;
}

absl::StatusOr<std::vector<int>> ReadDigits(std::span<const int32_t> digits, Builder& builder);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_FIELDS_H_
