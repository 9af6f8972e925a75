#ifndef NONET_GRADER_TECHNIQUES_RATED_ALIGNED_EXCLUSION_H_
#define NONET_GRADER_TECHNIQUES_RATED_ALIGNED_EXCLUSION_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"

namespace nonet {

// List the ways to fill `count` cells, two or three. Drop those that repeat a
// digit in peers, and those that would empty a cell that sees them all. A
// candidate that is left in no way is false.
template <Capacity kCapacity>
void FindAlignedExclusions(const Board<kCapacity>& board, int count, WorkMeter& meter,
                           StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_ALIGNED_EXCLUSION_H_
