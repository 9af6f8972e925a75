#ifndef NONET_GRADER_RULES_CAGES_H_
#define NONET_GRADER_RULES_CAGES_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

// A cage's last empty cell holds what the sum still lacks. Otherwise, a digit
// that is in none of the cage's possible combinations leaves the cage.
template <Capacity kCapacity>
void FindCageCombinations(const Board<kCapacity>& board, const SumPruner& pruner,
                          StepSink<kCapacity>& sink);

// A digit that is in all of a cage's combinations leaves every cell that sees
// all its places in the cage. And a digit that a house can hold only inside a
// cage rules out the combinations without it.
template <Capacity kCapacity>
void FindCageLocks(const Board<kCapacity>& board, const SumPruner& pruner,
                   StepSink<kCapacity>& sink);

// A digit leaves a cell if no combination can be arranged with it there.
template <Capacity kCapacity>
void FindCageArrangements(const Board<kCapacity>& board, const SumPruner& pruner,
                          StepSink<kCapacity>& sink);

// Treats each sum from the rule of 45 as a cage, if it has at most `most_open`
// empty cells.
template <Capacity kCapacity>
void FindInniesAndOuties(const Board<kCapacity>& board, const SumPruner& pruner, int most_open,
                         bool from_one_house, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_RULES_CAGES_H_
