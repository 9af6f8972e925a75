#ifndef NONET_SOLVER_BOARD_PROBLEM_H_
#define NONET_SOLVER_BOARD_PROBLEM_H_

#include <memory>

#include "solver/board/grid.h"
#include "solver/board/topology.h"

namespace nonet {

// All that decides a puzzle's solutions, as plain values.
struct Problem {
  std::shared_ptr<const Topology> topology;
  Grid givens;
};

}  // namespace nonet

#endif  // NONET_SOLVER_BOARD_PROBLEM_H_
