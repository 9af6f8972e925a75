// What one clue strikes from its own cells. Like all the finders of this folder, these need a
// layout that has clues.

#ifndef NONET_GRADER_CLUES_PRUNING_H_
#define NONET_GRADER_CLUES_PRUNING_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"

namespace nonet {

// A clue allows only some digits in a cell, whatever the other cells hold.
template <Capacity kCapacity>
void FindClueDigits(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// A digit leaves a cell if a cell that it is paired with has no partner for it.
template <Capacity kCapacity>
void FindCluePartners(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// A digit leaves a sum if it is too large with the least that the other cells can hold, or too
// small with the most.
template <Capacity kCapacity>
void FindClueRanges(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// A digit leaves a cell if no way to fill the clue has it there, going by its filled cells alone.
template <Capacity kCapacity>
void FindClueCombinations(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// The same, going by the candidates, and also for a cell with all that it is paired with.
template <Capacity kCapacity>
void FindClueArrangements(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_CLUES_PRUNING_H_
