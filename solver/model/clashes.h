#ifndef NONET_SOLVER_MODEL_CLASHES_H_
#define NONET_SOLVER_MODEL_CLASHES_H_

#include <vector>

#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// The cells that break a rule as the grid stands, ascending: equal peers, cells
// in two cages, and the cells of a cage that no digits can complete. It shares
// no code with the engines, so it can vouch for their solutions.
std::vector<Cell> FindClashes(const Topology& topology, const Grid& grid);

// Whether `grid` is full, keeps the givens and breaks no rule.
bool IsSolution(const Topology& topology, const Grid& givens, const Grid& grid);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_CLASHES_H_
