#ifndef NONET_GRADER_TECHNIQUES_RATED_BUG_H_
#define NONET_GRADER_TECHNIQUES_RATED_BUG_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// In a bivalue universal grave, each open cell has two candidates and each
// digit two places in a house, or none. If that has a solution, the other
// candidates form a second. So in a unique puzzle that is a grave but for a few
// extra candidates, one of the extras is true.
template <Capacity kCapacity>
void FindBugs(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_BUG_H_
