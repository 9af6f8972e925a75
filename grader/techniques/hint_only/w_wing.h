#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_W_WING_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_W_WING_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// Two cells hold {x, y}, and each place for x in some house sees one of them. So they are
// not both x, and y leaves the cells that see both. The parts are the two, and the places.
template <Capacity kCapacity>
void FindWWings(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_W_WING_H_
