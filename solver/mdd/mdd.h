#ifndef NONET_SOLVER_MDD_MDD_H_
#define NONET_SOLVER_MDD_MDD_H_

#include <span>
#include <vector>
#include "solver/model/bit_set.h"
#include "solver/model/links.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// All the ways to fill some cells, as the paths through a layered graph. The edges
// that leave layer i are the digits of cell i.
struct Mdd {
  struct Edge {
    DigitSet digits;
    int to;
  };

  // Every path leads from the root, which is the last node, to this one.
  static constexpr int kEnd = 0;
  int node_count() const { return static_cast<int>(edge_starts.size()) - 1; }
  std::span<const Edge> EdgesOf(int node) const {
    return {edges.data() + edge_starts[node], edges.data() + edge_starts[node + 1]};
  }

  CellList cells;
  std::vector<int> edge_starts = {0, 0};
  std::vector<Edge> edges = {};
};

// An MDD for each clue that can use one, unless it would be too large. It obeys every
// primitive that lies within its cells, so it knows what none of them knows alone:
// that a sandwich's filling has no repeats, or that a renban of five needs a 5.
std::vector<Mdd> MddsOf(const Topology& topology, const VectorBy<Cell, std::vector<Link>>& links);

}  // namespace nonet

#endif  // NONET_SOLVER_MDD_MDD_H_
