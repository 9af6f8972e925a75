#include "grader/chains/small_patterns.h"

#include <array>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Adds to `eliminated_`.
void SmallPatterns::CollectCommonRivals(const Graph& graph, std::span<const Node> nodes) {
  const std::span<const Node> first_rivals = graph.RivalsOf(nodes.front());
  common_.assign(first_rivals.begin(), first_rivals.end());
  for (const Node node : nodes.subspan(1)) {
    marks_.Reset(graph.node_count());
    for (const Node rival : graph.RivalsOf(node)) marks_.Insert(rival);
    std::erase_if(common_, [&](Node rival) { return !marks_.Contains(rival); });
  }
  eliminated_.insert(eliminated_.end(), common_.begin(), common_.end());
}

void SmallPatterns::FindLocks(const Graph& graph, WorkMeter& meter, ProofSink& sink) {
  meter.Spend(graph.node_count() * 8);
  for (const Group group : graph.groups()) {
    if (graph.IsCell(group) || graph.MembersOf(group).empty()) continue;
    eliminated_.clear();
    CollectCommonRivals(graph, graph.MembersOf(group));
    if (eliminated_.empty()) continue;
    sink.Accept({.technique = v1::TECHNIQUE_POINTING,
                 .length = 0,
                 .eliminated = eliminated_,
                 .grounds = {&group, 1}});
  }
}

void SmallPatterns::FindPairs(const Graph& graph, WorkMeter& meter, ProofSink& sink) {
  meter.Spend(graph.node_count() * 8);
  for (const Group group : graph.groups()) {
    if (graph.MembersOf(group).size() != 2) continue;
    const Node a = graph.MembersOf(group)[0];
    const Node b = graph.MembersOf(group)[1];
    rivals_of_b_.Reset(graph.node_count());
    for (const Node rival : graph.RivalsOf(b)) rivals_of_b_.Insert(rival);

    for (const Node c : graph.RivalsOf(a)) {
      for (const Group other : graph.GroupsOf(c)) {
        const std::span<const Node> pair = graph.MembersOf(other);
        if (pair.size() != 2 || other <= group) continue;
        const Node d = pair[pair[0] == c ? 1 : 0];
        if (c == b || d == a || !rivals_of_b_.Contains(d)) continue;
        eliminated_.clear();
        CollectCommonRivals(graph, std::array{a, c});
        CollectCommonRivals(graph, std::array{b, d});
        if (eliminated_.empty()) continue;
        sink.Accept({.technique = v1::TECHNIQUE_NAKED_PAIR,
                     .length = 0,
                     .eliminated = eliminated_,
                     .grounds = std::array{group, other}});
      }
    }
  }
}

}  // namespace nonet
