#ifndef NONET_GRADER_MEASURES_WALK_H_
#define NONET_GRADER_MEASURES_WALK_H_

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "grader/board/work_meter.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// What solving a puzzle took, always by the easiest steps open.
struct Walk {
  struct Use {
    int count = 0;
    Rating hardest;

    bool operator==(const Use&) const = default;
  };

  // One look at the board, and all the easiest steps that it showed.
  struct Scan {
    Rating rating;
    int open_cells;
    int filled;    // by the steps taken
    int fillable;  // by any step of their family

    bool operator==(const Scan&) const = default;
  };

  void NoteUse(v1::Technique technique, Rating its_rating, int count) {
    Use& use = uses[technique];
    use = {.count = use.count + count, .hardest = std::max(use.hardest, its_rating)};
    rating.value = std::max(rating.value, its_rating);
  }

  Measured<Rating> rating;
  std::array<Use, v1::Technique_ARRAYSIZE> uses;  // by technique
  std::vector<Scan> scans;
  AnyCells unsolved;  // where it gave up, or before the step that went above the ceiling
};

// `solution` must be the problem's only one. The walk gives up, with a lower
// bound, once the rating is known to be above `ceiling`. No step relies on the
// solution, but each is checked against it: a fault in a technique is an
// INTERNAL error and never a wrong grade.
absl::StatusOr<Walk> WalkThrough(const Problem& problem, const Grid& solution, Rating ceiling,
                                 WorkMeter& meter, std::shared_ptr<MddCache> cache = nullptr);

// The same, without the shortcut that a classic puzzle has for its basic steps.
absl::StatusOr<Walk> WalkByLadder(const Problem& problem, const Grid& solution, Rating ceiling,
                                  WorkMeter& meter, std::shared_ptr<MddCache> cache = nullptr);

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_WALK_H_
