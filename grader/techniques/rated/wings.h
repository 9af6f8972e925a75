#ifndef NONET_GRADER_TECHNIQUES_RATED_WINGS_H_
#define NONET_GRADER_TECHNIQUES_RATED_WINGS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// A pivot {x, y} sees the pincers {x, z} and {y, z}. Whichever digit the pivot
// holds, one pincer is z, so z leaves the cells that see both: an XY-Wing. With
// a pivot {x, y, z}, z leaves the cells that see all three: an XYZ-Wing.
template <Capacity kCapacity>
void FindWings(const Board<kCapacity>& board, int pivot_size, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_WINGS_H_
