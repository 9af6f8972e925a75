#ifndef NONET_GRADER_HINTS_REFUTATION_H_
#define NONET_GRADER_HINTS_REFUTATION_H_

#include "grader/board/board.h"
#include "grader/board/work_meter.h"
#include "grader/hints/deduction.h"
#include "grader/hints/names.h"
#include "solver/model/grid.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

// When no technique applies: the false candidate that is quickest to refute by singles, sums
// and if need be further guesses. If every refutation is too long, it places a true digit.
template <int kCapacity>
Deduction RefuteAGuess(const Board<kCapacity>& board, const Grid& solution, const SumPruner& pruner,
                       const Names& names, WorkMeter& meter);

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_REFUTATION_H_
