#ifndef NONET_GRADER_TECHNIQUES_RATED_LEFTOVERS_H_
#define NONET_GRADER_TECHNIQUES_RATED_LEFTOVERS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// The law of leftovers. Some lines, and as many regions, hold the same digits.
// So the cells that only the lines cover hold the same digits as the cells that
// only the regions cover. Finds those of up to `most_cells` cells a side.
template <Capacity kCapacity>
void FindLeftovers(const Board<kCapacity>& board, int most_cells, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_LEFTOVERS_H_
