#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_ALTERNATING_CHAINS_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_ALTERNATING_CHAINS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A strong link says that at least one of its ends is true, and a weak link that at most one is.
// In a chain of them in turn, strong at both ends, the first claim or the last is true. So a
// candidate that conflicts with both is false.
//
// An X-Chain keeps to one digit. An XY-Chain has its strong links within cells, and in Remote
// Pairs all those cells hold the same two digits. A grouped chain may take the places of a
// digit where a region meets a line as one claim. An ALS chain also links any two digits of an
// almost locked set strongly, since the set lacks only one; those sets are its parts.
template <Capacity kCapacity>
void FindAlternatingChains(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                           StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_ALTERNATING_CHAINS_H_
