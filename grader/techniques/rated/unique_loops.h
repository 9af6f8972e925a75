#ifndef NONET_GRADER_TECHNIQUES_RATED_UNIQUE_LOOPS_H_
#define NONET_GRADER_TECHNIQUES_RATED_UNIQUE_LOOPS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"

namespace nonet {

// A loop is a set of open cells, two in every house and cage that it touches,
// which may all hold the digits a and b. If they held nothing else, swapping a
// and b would give a second solution. So in a unique puzzle, one of the loop's
// other candidates is true. A loop of four cells is a unique rectangle.
template <Capacity kCapacity>
void FindUniqueLoops(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_UNIQUE_LOOPS_H_
