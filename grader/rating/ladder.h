#ifndef NONET_GRADER_RATING_LADDER_H_
#define NONET_GRADER_RATING_LADDER_H_

#include "absl/functional/function_ref.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/chains/chain_finder.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Tries the techniques of the table in turn, for a rating or a hint.
class Ladder {
 public:
  explicit Ladder(WorkMeter& meter, Rating ceiling = kNoCeiling)
      : meter_(meter), ceiling_(ceiling) {}

  // Offers the steps of the techniques that `includes` accepts, until the sink is satisfied or one
  // is above the ceiling. Returns the technique that it came to. Those up to `fruitless` are passed
  // over.
  template <Capacity kCapacity>
  v1::Technique Climb(const Board<kCapacity>& board,
                      absl::FunctionRef<bool(v1::Technique)> includes, StepSink<kCapacity>& steps,
                      Rating fruitless = {});

 private:
  WorkMeter& meter_;
  Rating ceiling_;
  ChainFinder chains_;
};

}  // namespace nonet

#endif  // NONET_GRADER_RATING_LADDER_H_
