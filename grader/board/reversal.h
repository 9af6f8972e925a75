#ifndef NONET_GRADER_BOARD_REVERSAL_H_
#define NONET_GRADER_BOARD_REVERSAL_H_

#include <optional>

#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

struct Reversal {
  Problem problem;
  Grid solution;
};

// A Killer stays the same puzzle when every digit d becomes size + 1 - d and the sums follow. Of
// the two, one is graded for both. Returns the other one, unless it is this.
std::optional<Reversal> ReversalToGrade(const Problem& problem, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_REVERSAL_H_
