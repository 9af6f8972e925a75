// What some cells' candidates have between them.

#ifndef NONET_SOLVER_MODEL_CANDIDATES_H_
#define NONET_SOLVER_MODEL_CANDIDATES_H_

#include <span>

#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

// The cells that are not solved.
inline AnyCells OpenCells(const Candidates& candidates) {
  AnyCells open;
  for (const Cell cell : FirstN<Cell>(static_cast<int>(candidates.size())))
    open.InsertIf(!candidates[cell].has_one(), cell);
  return open;
}

inline DigitSet DigitsIn(std::span<const Cell> cells, const Candidates& candidates) {
  DigitSet digits;
  for (const Cell cell : cells) digits |= candidates[cell];
  return digits;
}

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_CANDIDATES_H_
