#include "grader/chains/small_patterns.h"

#include <algorithm>
#include <array>
#include <span>

#include "grader/board/work_meter.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

void SmallPatterns::Start(const Graph& graph, const VectorBy<Node, Truth>& truth) {
  graph_ = &graph;
  rivals_ = &graph.rival_rows();
  unknown_.Reset(1, graph.node_count());
  members_.Clear();
  Cursor members = members_.Extend(graph.group_count(), graph.membership_count());
  for (const Group group : graph.groups()) {
    for (const Node node : graph.MembersOf(group))
      members.AddIf(truth[node] == Truth::kUnknown, node);
    members_.EndList(members);
  }
  // The cells come first, and have each node once.
  unknown_count_ = static_cast<int>(std::ranges::count(truth, Truth::kUnknown));
  for (const Node node : members_.all().first(unknown_count_)) unknown_.Insert(0, node);
}

// Adds to `eliminated_`.
inline void SmallPatterns::CollectCommonRivals(std::span<const Node> nodes) {
  for (int block = 0; block < unknown_.blocks(); ++block) {
    auto common = unknown_[0][block];
    for (const Node node : nodes) common &= (*rivals_)[node.index()][block];
    if (common.empty()) continue;
    for (const auto bit : common) eliminated_.push_back(BitRows<Node>::KeyAt(block, bit));
  }
}

void SmallPatterns::FindLocks(WorkMeter& meter, ProofSink& sink) {
  meter.Spend(unknown_count_ * 8);
  for (const Group group : graph_->groups()) {
    if (graph_->IsCell(group) || members_[group].empty()) continue;
    eliminated_.clear();
    CollectCommonRivals(members_[group]);
    if (eliminated_.empty()) continue;
    sink.Accept({.technique = v1::TECHNIQUE_POINTING,
                 .length = 0,
                 .eliminated = eliminated_,
                 .grounds = {&group, 1}});
  }
}

void SmallPatterns::FindPairs(WorkMeter& meter, ProofSink& sink) {
  meter.Spend(unknown_count_ * 8);
  pairs_.Clear();
  Cursor pairs = pairs_.Extend(graph_->group_count());
  for (const Group group : graph_->groups()) pairs.AddIf(members_[group].size() == 2, group);
  pairs_.Keep(pairs);
  partners_.Reset(graph_->node_count(), graph_->node_count());
  for (const Group group : pairs_.items()) {
    partners_.Insert(members_[group][0].index(), members_[group][1]);
    partners_.Insert(members_[group][1].index(), members_[group][0]);
  }

  for (const Group group : pairs_.items()) {
    const Node a = members_[group][0];
    const Node b = members_[group][1];
    for (const Node c : graph_->RivalsOf(a)) {
      if (c == b || !HasPartnerAmongRivals(c, b)) continue;
      for (const Group other : graph_->GroupsOf(c)) {
        const std::span<const Node> pair = members_[other];
        if (pair.size() != 2 || other <= group) continue;
        const Node d = pair[pair[0] == c ? 1 : 0];
        if (d == a || !rivals_->Contains(b.index(), d)) continue;
        eliminated_.clear();
        CollectCommonRivals(std::array{a, c});
        CollectCommonRivals(std::array{b, d});
        if (eliminated_.empty()) continue;
        sink.Accept({.technique = v1::TECHNIQUE_NAKED_PAIR,
                     .length = 0,
                     .eliminated = eliminated_,
                     .grounds = std::array{group, other}});
      }
    }
  }
}

inline bool SmallPatterns::HasPartnerAmongRivals(Node node, Node of) const {
  for (int block = 0; block < partners_.blocks(); ++block) {
    if (partners_[node.index()][block].Intersects((*rivals_)[of.index()][block])) return true;
  }
  return false;
}

}  // namespace nonet
