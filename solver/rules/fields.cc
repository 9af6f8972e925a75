#include "solver/rules/fields.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

absl::StatusOr<CellList> ReadAnyCells(std::span<const int32_t> numbers, Length length,
                                      int steps_before_return, Builder& builder) {
  const Geometry& geometry = builder.geometry();
  CellList cells;
  absl::flat_hash_map<Cell, int> latest_places;
  for (const int32_t number : numbers.first(std::min<size_t>(numbers.size(), length.most))) {
    if (number < 0 || number >= geometry.cell_count()) {
      return absl::InvalidArgumentError(absl::StrFormat("has cell %d, but cells run from 0 to %d",
                                                        number, geometry.cell_count() - 1));
    }
    const auto place = static_cast<int>(cells.size());
    builder.label().cells.push_back(cells.emplace_back(number));
    const auto [latest, is_new] = latest_places.try_emplace(cells.back(), place);
    if (!is_new && place - std::exchange(latest->second, place) < steps_before_return)
      return absl::InvalidArgumentError(
          absl::StrCat("has ", geometry.NameOf(cells.back()), " twice"));
  }
  if (numbers.empty()) return absl::InvalidArgumentError("has no cells");
  if (std::ssize(numbers) >= length.least && std::ssize(numbers) <= length.most) return cells;
  return absl::InvalidArgumentError(
      absl::StrCat("has ", numbers.size(), numbers.size() == 1 ? " cell" : " cells", ", but takes ",
                   length.least == length.most ? "" : "at most ", length.most));
}

}  // namespace

Square StepOf(v1::Direction direction) {
  switch (direction) {
    case v1::DIRECTION_UP:
      return kUp;
    case v1::DIRECTION_DOWN:
      return kDown;
    case v1::DIRECTION_LEFT:
      return kLeft;
    case v1::DIRECTION_RIGHT:
      return kRight;
    case v1::DIRECTION_UP_LEFT:
      return kUp + kLeft;
    case v1::DIRECTION_UP_RIGHT:
      return kUp + kRight;
    case v1::DIRECTION_DOWN_LEFT:
      return kDown + kLeft;
    case v1::DIRECTION_DOWN_RIGHT:
      return kDown + kRight;
    default:
      return {};
  }
}

absl::StatusOr<CellList> ReadCells(std::span<const int32_t> cells, Builder& builder,
                                   Length length) {
  return ReadAnyCells(cells, length, kMaxCells, builder);
}

absl::StatusOr<CellList> ReadWindingLine(std::span<const int32_t> cells, int steps,
                                         Builder& builder) {
  return ReadAnyCells(cells, {}, steps, builder);
}

absl::StatusOr<CellList> ReadSightLine(Cell nearest, v1::Direction direction, Sight sight,
                                       Builder& builder) {
  const Geometry& geometry = builder.geometry();
  const Square step = StepOf(direction);
  const bool is_diagonal = step.row != 0 && step.column != 0;
  if (step == Square()) return absl::InvalidArgumentError("has no direction");
  if (is_diagonal != (sight == Sight::kDiagonal)) {
    return absl::InvalidArgumentError(is_diagonal ? "must look along a row or column"
                                                  : "must look along a diagonal");
  }
  const Square start = geometry.SquareOf(nearest);
  if (const std::optional<Cell> covered = geometry.CellAt(start - step)) {
    return absl::InvalidArgumentError(
        absl::StrCat("would stand on ", geometry.NameOf(*covered), ", and not outside the grid"));
  }
  // With no cell before it, a row or column starts at `nearest`.
  CellList cells = geometry.Ray(start, step, is_diagonal ? kMaxCanvasSide : geometry.size());
  builder.label().cells.assign(cells.begin(), cells.end());
  return cells;
}

absl::StatusOr<int> ReadNumber(std::string_view name, std::optional<int> number, int lowest,
                               int highest, Builder& builder) {
  if (!number) return absl::InvalidArgumentError(absl::StrCat("has no ", name));
  if (*number < lowest || *number > highest) {
    return absl::InvalidArgumentError(absl::StrFormat("has the %s %d, which is not from %d to %d",
                                                      name, *number, lowest, highest));
  }
  return builder.label().numbers.emplace_back(*number);
}

absl::StatusOr<std::vector<int>> ReadDigits(std::span<const int32_t> digits, Builder& builder) {
  if (digits.empty()) return absl::InvalidArgumentError("has no digits");
  for (const int digit : digits) {
    NONET_RETURN_IF_ERROR(ReadNumber("digit", digit, 1, builder.size(), builder).status());
  }
  return std::vector<int>(digits.begin(), digits.end());
}

}  // namespace nonet
