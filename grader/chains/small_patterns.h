#ifndef NONET_GRADER_CHAINS_SMALL_PATTERNS_H_
#define NONET_GRADER_CHAINS_SMALL_PATTERNS_H_

#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/marks.h"
#include "grader/graph/proof.h"

namespace nonet {

// The patterns that a dynamic chain may use along its way. They add nothing to
// its length but the nodes that they rest on.
class SmallPatterns {
 public:
  // Locked candidates: a rival of every member of a group is false.
  void FindLocks(const Graph& graph, WorkMeter& meter, ProofSink& sink);

  // Naked pairs, hidden pairs and X-Wings are one shape: groups {a, b} and
  // {c, d}, where a rivals c and b rivals d. One of a and c is true, and one of b and d.
  void FindPairs(const Graph& graph, WorkMeter& meter, ProofSink& sink);

 private:
  void CollectCommonRivals(const Graph& graph, std::span<const Node> nodes);

  Marks<Node> marks_;
  Marks<Node> rivals_of_b_;
  std::vector<Node> common_;
  std::vector<Node> eliminated_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_SMALL_PATTERNS_H_
