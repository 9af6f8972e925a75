// Grids in which an empty cell is written as nothing, so that position decides.

#ifndef NONET_TOOLS_FORMATS_DRAWN_BLANK_CELLS_H_
#define NONET_TOOLS_FORMATS_DRAWN_BLANK_CELLS_H_

#include <span>

#include "absl/status/status.h"
#include "tools/formats/drawn/row.h"

namespace nonet {

// Whether the rows write '.', '0' or the like for an empty cell.
bool HasEmptySymbols(std::span<const Row> rows);

// Drops the blank columns that a spreadsheet saves around a grid.
void CropTable(std::span<Row> rows);

// Whether the rows are drawn between bars, with spaces for empty cells.
bool IsDrawnWithSpaces(std::span<const Row> rows);

// Gives each such row its cells, going by the columns in which the digits stand.
absl::Status PlaceByColumn(std::span<Row> rows);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_DRAWN_BLANK_CELLS_H_
