#ifndef NONET_GRADER_RATING_WALK_H_
#define NONET_GRADER_RATING_WALK_H_

#include <array>

#include "grader/rating/scale.h"
#include "grader/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"

namespace nonet {

// What solving a puzzle took, always by the easiest steps open.
struct Walk {
  struct Use {
    int count = 0;
    Rating hardest;
  };

  Measured<Rating> rating;
  std::array<Use, v1::Technique_ARRAYSIZE> uses;  // by technique
};

// `solution` must be the problem's only one.
Walk WalkThrough(const Problem& problem, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_RATING_WALK_H_
