// Finds where one grid ends and the next begins, so that a damaged grid never
// takes rows from its neighbours.

#ifndef NONET_TOOLS_FORMATS_DRAWN_DIVISION_H_
#define NONET_TOOLS_FORMATS_DRAWN_DIVISION_H_

#include <span>

#include "tools/formats/drawn/row.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/io/batch.h"

namespace nonet {

// What the lines between two rows add to the gap.
inline constexpr int kRuleGap = 1;
inline constexpr int kCommentGap = 2;
inline constexpr int kBlankGap = 4;

// Whether the rows are exactly one grid, with nothing amiss in its shape.
bool IsOneGrid(std::span<const Row> rows);

// Adds the rows as one grid, with the boxes that its frame shows, or rejects them.
void AddGrid(std::span<const Row> rows, const Alphabet& alphabet, Batch& batch);

// Adds the grids that the rows make, and rejects the rows that make none.
void AddGrids(std::span<const Row> rows, const Alphabet& alphabet, Batch& batch);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_DRAWN_DIVISION_H_
