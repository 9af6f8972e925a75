#ifndef NONET_TOOLS_FORMATS_SUDOKUMAKER_IDS_H_
#define NONET_TOOLS_FORMATS_SUDOKUMAKER_IDS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {

// SudokuMaker numbers cells, sides, corners and the margin, each in reading order. These give the
// cells that an id stands for, in a grid of `size` rows. An error reads on from the constraint's
// name.
absl::StatusOr<CellNumbers> CellsWithIds(const Json& ids, int size);
// Empty ones are left out.
absl::StatusOr<std::vector<CellNumbers>> ListsOfCells(const Json& lists, int size);
absl::StatusOr<CellNumbers> CellsAtSide(const Json& id, int size);
absl::StatusOr<CellNumbers> CellsAtCorner(const Json& id, int size);
absl::StatusOr<Square> SquareInMargin(const Json& id, int size);

// Bit d stands for the digit d.
DigitSet DigitsInMask(const Json& mask);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUMAKER_IDS_H_
