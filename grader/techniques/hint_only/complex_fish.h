#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_COMPLEX_FISH_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_COMPLEX_FISH_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A fish whose houses are not just rows against columns. Some houses, the base, need the digit in
// a cell each. Without certain of their places, the fins, it could go only in fewer houses than
// that, the cover. So a fin is true, and a cell that sees them all is not.
//
// A Franken fish may have regions on either side, and a mutant fish any houses at all. The
// step's houses are the base. Its parts are the fins, and then the places in each cover house.
template <Capacity kCapacity>
void FindComplexFish(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                     StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_COMPLEX_FISH_H_
