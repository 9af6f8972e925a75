#ifndef NONET_GRADER_BOARD_REVERSAL_H_
#define NONET_GRADER_BOARD_REVERSAL_H_

#include <vector>

#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

struct Solved {
  Problem problem;
  Grid solution;
};

// A puzzle stays the same when every digit d becomes size + 1 - d and the primitives follow.
// Returns it and, if `DigitsHaveValues`, that reversal, in an order that is the same for both.
// The reversal keeps the rules as they were stated, and so is only for grading.
std::vector<Solved> WithReversal(const Problem& problem, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_REVERSAL_H_
