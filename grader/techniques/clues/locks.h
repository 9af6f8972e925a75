#ifndef NONET_GRADER_TECHNIQUES_CLUES_LOCKS_H_
#define NONET_GRADER_TECHNIQUES_CLUES_LOCKS_H_

#include <span>
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A digit that every way to fill a clue uses leaves the cells that see all its places there.
// And a digit that a house can hold only within a clue rules out the ways without it.
template <Capacity kCapacity>
void FindLocks(const Board<kCapacity>& board, std::span<const Scope> scopes,
               v1::Technique technique, StepSink<kCapacity>& sink);

// A house needs each digit, so a candidate that conflicts with all its places is false, whether
// it sees them or is paired with them.
template <Capacity kCapacity>
void FindCluePointing(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_CLUES_LOCKS_H_
