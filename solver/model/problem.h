#ifndef NONET_SOLVER_MODEL_PROBLEM_H_
#define NONET_SOLVER_MODEL_PROBLEM_H_

#include <memory>

#include "solver/model/grid.h"
#include "solver/model/topology.h"

namespace nonet {

// All that decides a puzzle's solutions, as plain values.
struct Problem {
  std::shared_ptr<const Topology> topology;
  Grid givens;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_PROBLEM_H_
