#ifndef NONET_SOLVER_SUMS_DERIVED_SUMS_H_
#define NONET_SOLVER_SUMS_DERIVED_SUMS_H_

#include <vector>

#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {

// The rule of 45: a house, or a run of them, has a known total. Taking away the
// stated sums that cover it leaves a sum over the cells that stick in ("innies"),
// those that stick out ("outies"), or some of each. Lists those of up to
// `most_cells` cells, from areas of up to `most_houses` houses, each once.
std::vector<Sum> DerivedSums(const Topology& topology, int most_cells, int most_houses = kMaxSize,
                             WhichSums which = WhichSums::kAll);

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_DERIVED_SUMS_H_
