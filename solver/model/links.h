#ifndef NONET_SOLVER_MODEL_LINKS_H_
#define NONET_SOLVER_MODEL_LINKS_H_

#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// All that the pairs say of one cell, seen from another.
struct Link {
  Cell to;
  Partners partners;
};

bool SaysOnlyDiffer(const PairTable& table, DigitSet digits);

// Each cell's links. Pairs that say only that their cells differ are left to the peers.
// It is empty if there are no others.
VectorBy<Cell, std::vector<Link>> LinksOf(const Topology& topology);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_LINKS_H_
