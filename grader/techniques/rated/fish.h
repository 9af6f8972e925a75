#ifndef NONET_GRADER_TECHNIQUES_RATED_FISH_H_
#define NONET_GRADER_TECHNIQUES_RATED_FISH_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// If a digit's places in `count` rows all lie in `count` columns, those rows
// supply the digit to those columns, so it leaves the rest of them. Likewise
// with rows and columns exchanged.
template <Capacity kCapacity>
void FindFish(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_FISH_H_
