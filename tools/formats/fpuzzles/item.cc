#include "tools/formats/fpuzzles/item.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"
#include "solver/status_macros.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

absl::Status NoList(std::string_view key) {
  return absl::InvalidArgumentError(absl::StrCat("has no list of '", key, "'"));
}

}  // namespace

absl::StatusOr<int32_t> Item::CellNamed(const Json& name) const {
  const std::optional<Square> square = SquareIn(name);
  if (!square || !geometry_.CellAt(*square)) return NotA("a cell of the grid", name);
  return geometry_.CellAt(*square)->index();
}

absl::StatusOr<CellNumbers> Item::CellsIn(const Json& list, std::string_view key) const {
  if (!list.is_array()) return NoList(key);
  CellNumbers cells;
  for (const Json& name : list) {
    NONET_ASSIGN_OR_RETURN(cells.emplace_back(), CellNamed(name));
  }
  return cells;
}

absl::StatusOr<int32_t> Item::OnlyCell() const {
  if (!json_.contains("cell")) return absl::InvalidArgumentError("has no 'cell'");
  return CellNamed((*this)["cell"]);
}

absl::StatusOr<CellNumbers> Item::Cells(std::string_view key) const {
  return CellsIn((*this)[key], key);
}

absl::StatusOr<std::vector<CellNumbers>> Item::Lines() const {
  if (!(*this)["lines"].is_array()) return NoList("lines");
  std::vector<CellNumbers> lines;
  for (const Json& line : (*this)["lines"]) {
    NONET_ASSIGN_OR_RETURN(CellNumbers cells, CellsIn(line, "lines"));
    if (!cells.empty()) lines.push_back(std::move(cells));
  }
  return lines;
}

absl::StatusOr<Square> Item::MarginSquare() const {
  const std::optional<Square> square = SquareIn((*this)["cell"]);
  if (!square || geometry_.CellAt(*square) ||
      std::max(square->row, square->column) > geometry_.size())
    return NotA("a cell of the margin", (*this)["cell"]);
  return *square;
}

absl::StatusOr<std::optional<int>> Item::Value() const {
  const Json& value = (*this)["value"];
  if (!IsSet(value)) return std::nullopt;
  if (const std::optional<int> number = NumberIn(value)) return number;
  return NotA("a number", value);
}

absl::StatusOr<std::vector<int32_t>> Item::Numbers(std::string_view key) const {
  std::vector<int32_t> numbers;
  for (const Json& value : (*this)[key]) {
    if (!NumberIn(value)) return NotA("a number", value);
    numbers.push_back(*NumberIn(value));
  }
  return numbers;
}

}  // namespace nonet
