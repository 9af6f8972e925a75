// What one clue strikes from its own cells. Like all the finders of this folder, these need a
// layout that has clues.

#ifndef NONET_GRADER_TECHNIQUES_CLUES_PRUNING_H_
#define NONET_GRADER_TECHNIQUES_CLUES_PRUNING_H_

#include <span>
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"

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

// What to call a step that strikes candidates, and one that fills a scope's last cell.
struct PruningNames {
  v1::Technique striking;
  v1::Technique filling;
};

// A digit leaves a cell if none of the scope's combinations has it there.
template <Capacity kCapacity>
void FindCombinations(const Board<kCapacity>& board, std::span<const Scope> scopes,
                      PruningNames names, StepSink<kCapacity>& sink);

// A digit leaves a cell if the candidates of the scope's other cells cannot be arranged around it.
template <Capacity kCapacity>
void FindArrangements(const Board<kCapacity>& board, std::span<const Scope> scopes,
                      v1::Technique technique, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_CLUES_PRUNING_H_
