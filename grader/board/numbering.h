#ifndef NONET_GRADER_BOARD_NUMBERING_H_
#define NONET_GRADER_BOARD_NUMBERING_H_

#include <cstdint>

#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// New numbers for a puzzle's cells, digits and houses, each keyed by its old one.
struct Numbering {
  VectorBy<Cell, Cell> cells;
  VectorBy<Digit, Digit> digits;
  VectorBy<HouseId, HouseId> houses;
  bool swaps_rows_and_columns = false;

  Grid Apply(const Grid& grid) const;
};

// Whether some primitive but a mask cares which digit is which.
bool DigitsHaveValues(const Topology& topology);

// Leaves every number as it is.
Numbering NaturalNumbering(const Topology& topology);

// Numbers that depend on the puzzle's structure alone. Puzzles that differ only
// by rotation, permutation or relabelling become the same renumbered puzzle, so
// whatever is computed from it, in whatever order, is a property of the puzzle.
Numbering CanonicalNumbering(const Topology& topology, const Grid& givens, const Grid& solution);

// A hash that is the same for puzzles that become the same when they are so renumbered.
uint64_t Fingerprint(const Topology& topology, const Grid& givens, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_NUMBERING_H_
