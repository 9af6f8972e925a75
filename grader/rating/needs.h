#ifndef NONET_GRADER_RATING_NEEDS_H_
#define NONET_GRADER_RATING_NEEDS_H_

#include <vector>

#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/problem.h"

namespace nonet {

// Which named patterns a solve turns to, when it always takes the easiest technique that applies.
struct PatternNeeds {
  std::vector<v1::Technique> used;
  AnyCells unsolved;
};

// It knows no pattern after the one of rank `last_rank`. The problem must have one solution.
PatternNeeds FindPatternNeeds(const Problem& problem, int last_rank, WorkMeter& meter);

}  // namespace nonet

#endif  // NONET_GRADER_RATING_NEEDS_H_
