#ifndef NONET_GRADER_CHAINS_CHAIN_SIEVE_H_
#define NONET_GRADER_CHAINS_CHAIN_SIEVE_H_

#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// Two links: from a node that is on, to its rival `off`, to that one's partner in `group`.
struct Hop {
  Node off;
  Node on;
  Group group;
};

// Tells which starts lead back to themselves, and so are worth a search. It goes
// breadth first from a whole block of starts at once, a bit for each, and keeps no paths.
class ChainSieve {
 public:
  static constexpr int kBlock = 128;
  using Offset = Index<struct OffsetTag>;  // of a start, in its block
  using Starts = BitSet<Offset, kBlock>;

  struct Returns {
    Starts turned_off;  // a forcing chain may be here
    Starts turned_on;   // a cycle may be here
  };

  // Assumes each node on, from `first` to the end of its block. `partners` must outlive the search.
  void Start(const Graph& graph, const ListsBy<Node, Hop>& partners, bool is_one_digit, Node first);

  // Lengthens every path by a hop, and says which starts that hop came back to.
  Returns Extend(WorkMeter& meter);

  bool has_paths() const { return has_paths_; }
  Node NodeAt(Offset offset) const { return Node(first_.index() + offset.index()); }

 private:
  // For one node, the starts that...
  struct Reach {
    Starts rivals;    // are its rivals
    Starts ever_on;   // have turned it on
    Starts newly_on;  // first did so with the last hop
    Starts off;       // turn it off in the next hop
  };

  struct Rivalry {
    Node on;
    Node off;
  };

  std::span<const Hop> hops_;
  Node first_{};
  bool has_paths_ = false;
  Starts at_own_rival_;            // so the next hop turns them off
  VectorBy<Node, Starts> itself_;  // empty outside the block

  // Paths run through nodes that have a partner, so only those are kept up.
  std::vector<Node> waypoints_;
  ReusedList<Rivalry> rivalries_;
  VectorBy<Node, Reach> reach_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_CHAIN_SIEVE_H_
