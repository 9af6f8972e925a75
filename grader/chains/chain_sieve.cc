#include "grader/chains/chain_sieve.h"

#include <algorithm>
#include <utility>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "solver/model/types.h"

namespace nonet {

void ChainSieve::Start(const Graph& graph, const ListsBy<Node, Hop>& partners, bool is_one_digit,
                       Node first) {
  hops_ = partners.all();
  first_ = first;
  has_paths_ = !hops_.empty();
  at_own_rival_ = {};
  itself_.assign(graph.node_count(), {});
  for (const Offset offset : FirstN<Offset>(std::min(kBlock, graph.node_count() - first.index()))) {
    itself_[NodeAt(offset)].Insert(offset);
  }
  reach_.resize(graph.node_count());
  waypoints_.clear();
  rivalries_.Clear();
  Cursor rivalries = rivalries_.Extend(graph.rivalry_count());
  for (const Node node : graph.nodes()) {
    if (partners[node].empty()) continue;
    waypoints_.push_back(node);
    const auto rivals = is_one_digit ? graph.DigitRivalsOf(node) : graph.RivalsOf(node);
    Starts rival_starts;
    for (const Node rival : rivals) {
      rival_starts |= itself_[rival];
      rivalries.AddIf(!partners[rival].empty(), {.on = node, .off = rival});
    }
    reach_[node] = {
        .rivals = rival_starts, .ever_on = itself_[node], .newly_on = {}, .off = rival_starts};
  }
  rivalries_.Keep(rivalries);
}

ChainSieve::Returns ChainSieve::Extend(WorkMeter& meter) {
  meter.Spend(hops_.size() + rivalries_.items().size());
  for (const auto [on, off] : rivalries_.items()) reach_[off].off |= reach_[on].newly_on;
  for (const Node node : waypoints_) reach_[node].newly_on = {};
  // No path goes on through its own start.
  for (const Hop& hop : hops_) reach_[hop.on].newly_on |= reach_[hop.off].off - itself_[hop.off];

  Starts turned_on;
  Starts at_own_rival;
  Starts going_on;
  for (const Node node : waypoints_) {
    Reach& reach = reach_[node];
    turned_on |= reach.newly_on & itself_[node];
    reach.newly_on -= reach.ever_on;
    reach.ever_on |= reach.newly_on;
    reach.off = {};
    at_own_rival |= reach.newly_on & reach.rivals;
    going_on |= reach.newly_on;
  }
  has_paths_ = !going_on.empty();
  return {.turned_off = std::exchange(at_own_rival_, at_own_rival), .turned_on = turned_on};
}

}  // namespace nonet
