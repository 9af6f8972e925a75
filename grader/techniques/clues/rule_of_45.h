#ifndef NONET_GRADER_TECHNIQUES_CLUES_RULE_OF_45_H_
#define NONET_GRADER_TECHNIQUES_CLUES_RULE_OF_45_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// The rule of 45 with cages: prunes each sum that they leave of one house, or of any number, if it
// has at most `most_open` empty cells.
template <Capacity kCapacity>
void FindInniesAndOuties(const Board<kCapacity>& board, int most_open, bool from_one_house,
                         StepSink<kCapacity>& sink);

// The rule of 45 with any clues, whose sums may have weights: a house's total, less what its clues
// add up to, leaves a sum over a few cells. Finds those that have just `open_cells` empty cells, or
// with 2 also fewer.
template <Capacity kCapacity>
void FindHouseSums(const Board<kCapacity>& board, int open_cells, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_CLUES_RULE_OF_45_H_
