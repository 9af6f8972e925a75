#ifndef NONET_SOLVER_SUMS_HIDDEN_HOUSES_H_
#define NONET_SOLVER_SUMS_HIDDEN_HOUSES_H_

#include <vector>
#include "solver/model/primitives.h"
#include "solver/model/topology.h"

namespace nonet {

// Houses that no rule states. The rows that a house touches hold each digit a known number of
// times, so if other houses take up all of those rows but a house's worth, that rest is one
// too; and likewise for columns. A windoku has five.
std::vector<House> HiddenHouses(const Topology& topology);

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_HIDDEN_HOUSES_H_
