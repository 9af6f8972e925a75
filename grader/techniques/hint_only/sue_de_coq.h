#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_SUE_DE_COQ_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_SUE_DE_COQ_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"

namespace nonet {

// Take some cells where a line meets a region, a wing of further cells in the line, and one in
// the region. If the wings share none of the core's digits, the cells can hold each digit only
// once, or once in each wing. With as many cells as that allows digits, all are used: so each
// leaves the rest of the house that it must be in. The parts are the core and the wings.
template <Capacity kCapacity>
void FindSueDeCoqs(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_SUE_DE_COQ_H_
