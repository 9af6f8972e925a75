#ifndef NONET_GRADER_TECHNIQUES_RATED_SUBSETS_H_
#define NONET_GRADER_TECHNIQUES_RATED_SUBSETS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// If `count` cells of a house hold only `count` digits between them, the
// house's other cells hold none of those digits.
template <Capacity kCapacity>
void FindNakedSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink);

// If `count` digits have only `count` places in a house, those cells hold no
// other digit.
template <Capacity kCapacity>
void FindHiddenSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink);

// A hidden subset that leaves another digit one place in the house. The step
// places it and, needing no pencil marks, eliminates nothing.
template <Capacity kCapacity>
void FindDirectHiddenSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_SUBSETS_H_
