#ifndef NONET_GENERATOR_IDENTITY_STATEMENTS_H_
#define NONET_GENERATOR_IDENTITY_STATEMENTS_H_

#include <map>
#include <set>
#include <utility>
#include <vector>
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// What the primitives say, with each thing said once, however the clues divide or repeat it.
struct Statements {
  std::set<CellList> groups;  // of cells that differ
  std::map<Cell, DigitSet> masks;
  std::map<std::pair<Cell, Cell>, Partners> pairs;  // in both directions
  std::vector<const WeightedSum*> sums;
  std::vector<const Sequence*> sequences;
};

Statements StatementsOf(const Topology& topology);

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_STATEMENTS_H_
