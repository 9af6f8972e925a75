#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_FINNED_FISH_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_FINNED_FISH_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A fish but for some further places in its base lines, the fins. Either a fin is true or the
// fish holds, so the fish's eliminations stand where they see every fin. It is sashimi if a
// base line has only one place besides fins. The part is the fins; the houses are the base.
template <Capacity kCapacity>
void FindFinnedFish(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                    StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_FINNED_FISH_H_
