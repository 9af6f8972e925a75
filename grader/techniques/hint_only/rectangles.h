// Like a unique rectangle, these rest on four cells without givens in which two digits could
// change places. That would make a second solution.

#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_RECTANGLES_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_RECTANGLES_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// One corner holds {x, y}. If the opposite corner's row and column have x only in the rectangle,
// that corner cannot be y. The part is the first corner.
template <Capacity kCapacity>
void FindHiddenRectangles(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// The player has filled two or three corners, and the rest must not complete the pattern.
// The part is the open corners.
template <Capacity kCapacity>
void FindAvoidableRectangles(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_RECTANGLES_H_
