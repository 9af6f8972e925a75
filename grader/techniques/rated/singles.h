#ifndef NONET_GRADER_TECHNIQUES_RATED_SINGLES_H_
#define NONET_GRADER_TECHNIQUES_RATED_SINGLES_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// A digit with one place left in a house goes there. If that is the house's
// last empty cell, it is a full house.
template <Capacity kCapacity>
void FindHiddenSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// A cell with one candidate left holds it.
template <Capacity kCapacity>
void FindNakedSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_SINGLES_H_
