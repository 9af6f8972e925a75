#ifndef NONET_GRADER_RATING_LADDER_H_
#define NONET_GRADER_RATING_LADDER_H_

#include "grader/board/board.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/chains/chain_finder.h"
#include "grader/rating/scale.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

// The scale's families of techniques, in the order in which they are tried.
class Ladder {
 public:
  // Families whose easiest form scores above `ceiling` are not tried.
  Ladder(const SumPruner& pruner, Rating ceiling, WorkMeter& meter)
      : pruner_(pruner), ceiling_(ceiling), meter_(meter), chains_(pruner) {}

  // Offers the steps of the first family that has any. Returns the least that
  // the position can cost, which tells something when no steps were found.
  template <int kCapacity>
  Rating Climb(const Board<kCapacity>& board, StepSink<kCapacity>& steps);

 private:
  const SumPruner& pruner_;
  Rating ceiling_;
  WorkMeter& meter_;
  ChainFinder chains_;
};

}  // namespace nonet

#endif  // NONET_GRADER_RATING_LADDER_H_
