#ifndef NONET_SOLVER_DISPATCH_REDUNDANCY_H_
#define NONET_SOLVER_DISPATCH_REDUNDANCY_H_

#include <vector>

#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {

// What could each go, alone, and leave the same one solution.
struct Redundancy {
  CellList givens;
  std::vector<ClueId> clues;
  bool is_incomplete = false;  // a search stopped at a limit
};

Redundancy FindRedundancy(const Problem& problem, const Grid& solution, const Context& context);

}  // namespace nonet

#endif  // NONET_SOLVER_DISPATCH_REDUNDANCY_H_
