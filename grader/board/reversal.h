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

// A Killer stays the same puzzle when every digit d becomes size + 1 - d and the sums follow.
// Returns the puzzle and any such reversal, in an order that is the same for both.
std::vector<Solved> WithReversal(const Problem& problem, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_REVERSAL_H_
