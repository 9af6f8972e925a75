#ifndef NONET_GRADER_HINTS_REFUTATION_H_
#define NONET_GRADER_HINTS_REFUTATION_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/work_meter.h"
#include "grader/explanation/deduction.h"
#include "grader/explanation/names.h"
#include "solver/model/grid.h"

namespace nonet {

// When no technique applies: the false candidate that is quickest to refute by singles, clues
// and if need be further guesses. If every refutation is too long, it reveals a true digit.
template <Capacity kCapacity>
Deduction RefuteAGuess(const Board<kCapacity>& board, const Grid& solution, const Names& names,
                       WorkMeter& meter);

// Writes out the refutation of a clash with a clue, which its finder does not keep.
template <Capacity kCapacity>
void TellClash(const Board<kCapacity>& board, const Names& names, Deduction& clash);

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_REFUTATION_H_
