#ifndef NONET_GRADER_TECHNIQUES_RATED_LOCKED_CANDIDATES_H_
#define NONET_GRADER_TECHNIQUES_RATED_LOCKED_CANDIDATES_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// A digit must go somewhere in a house, so it leaves every cell that sees all
// its places there. From a region this is pointing, and from a line, claiming.
template <Capacity kCapacity>
void FindLockedCandidates(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// Locked candidates that leave the digit one place in another house of the same
// kind. The step places it and, needing no pencil marks, eliminates nothing.
template <Capacity kCapacity>
void FindDirectLockedCandidates(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_LOCKED_CANDIDATES_H_
