#ifndef NONET_GRADER_CHAINS_SMALL_PATTERNS_H_
#define NONET_GRADER_CHAINS_SMALL_PATTERNS_H_

#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "grader/graph/proof.h"
#include "solver/model/types.h"

namespace nonet {

// The patterns that a dynamic chain may use along its way. They add nothing to
// its length but the nodes that they rest on. They are found among a graph's unknown nodes.
class SmallPatterns {
 public:
  // The graph must outlast the searches.
  void Start(const Graph& graph, const VectorBy<Node, Truth>& truth);

  // Locked candidates: a rival of every member of a group is false.
  void FindLocks(WorkMeter& meter, ProofSink& sink);

  // Naked pairs, hidden pairs and X-Wings are one shape: groups {a, b} and
  // {c, d}, where a rivals c and b rivals d. One of a and c is true, and one of b and d.
  void FindPairs(WorkMeter& meter, ProofSink& sink);

 private:
  void CollectCommonRivals(std::span<const Node> nodes);
  bool HasPartnerAmongRivals(Node node, Node of) const;

  const Graph* graph_ = nullptr;
  const BitRows<Node>* rivals_ = nullptr;
  int unknown_count_ = 0;
  BitRows<Node> unknown_;         // in one row
  ListsBy<Group, Node> members_;  // the unknown ones
  ReusedList<Group> pairs_;
  BitRows<Node> partners_;  // in those, by node
  std::vector<Node> eliminated_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_SMALL_PATTERNS_H_
