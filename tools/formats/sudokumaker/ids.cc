#include "tools/formats/sudokumaker/ids.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/status_macros.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

CellNumbers CellsAmong(std::initializer_list<Square> squares, int size) {
  CellNumbers cells;
  for (const auto [row, column] : squares) {
    if (std::min(row, column) >= 0 && std::max(row, column) < size)
      cells.push_back(row * size + column);
  }
  return cells;
}

}  // namespace

absl::StatusOr<CellNumbers> CellsWithIds(const Json& ids, int size) {
  if (!ids.is_array()) return NotA("a list of cells", ids);
  CellNumbers cells;
  for (const Json& id : ids) {
    cells.push_back(NumberIn(id).value_or(-1));
    if (cells.back() < 0 || cells.back() >= size * size) return NotA("a cell of the grid", id);
  }
  return cells;
}

absl::StatusOr<std::vector<CellNumbers>> ListsOfCells(const Json& lists, int size) {
  if (!lists.is_array()) return NotA("a list of lists of cells", lists);
  std::vector<CellNumbers> result;
  for (const Json& ids : lists) {
    NONET_ASSIGN_OR_RETURN(CellNumbers cells, CellsWithIds(ids, size));
    if (!cells.empty()) result.push_back(std::move(cells));
  }
  return result;
}

// Each row has the left sides of its cells, and then their bottom sides.
absl::StatusOr<CellNumbers> CellsAtSide(const Json& id, int size) {
  const int side = NumberIn(id).value_or(0);
  const Square own = {side / (2 * size), side % size};
  const bool is_bottom = side / size % 2 == 1;
  CellNumbers cells = is_bottom ? CellsAmong({own, own + Square{1, 0}}, size)
                                : CellsAmong({own + Square{0, -1}, own}, size);
  if (cells.size() != 2) return NotA("a side between two cells", id);
  return cells;
}

absl::StatusOr<CellNumbers> CellsAtCorner(const Json& id, int size) {
  const int corner = NumberIn(id).value_or(-1);
  const int row = corner / (size + 1);
  const int column = corner % (size + 1);
  CellNumbers cells = CellsAmong(
      {{row - 1, column - 1}, {row - 1, column}, {row, column - 1}, {row, column}}, size);
  if (cells.empty()) return NotA("a corner of a cell", id);
  return cells;
}

absl::StatusOr<Square> SquareInMargin(const Json& id, int size) {
  const int number = NumberIn(id).value_or(-1);
  const Square square = {number / (size + 2) - 1, number % (size + 2) - 1};
  if (number < 0 || square.row > size || !CellsAmong({square}, size).empty())
    return NotA("a cell of the margin", id);
  return square;
}

DigitSet DigitsInMask(const Json& mask) {
  return DigitSet::FromBits(static_cast<uint32_t>(NumberIn(mask).value_or(0)) >> 1);
}

}  // namespace nonet
