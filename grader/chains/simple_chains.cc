#include "grader/chains/simple_chains.h"

#include <algorithm>
#include <span>
#include <utility>

#include "grader/chains/graph.h"
#include "grader/chains/proof.h"
#include "grader/work_meter.h"
#include "proto/puzzle.pb.h"

namespace nonet {
namespace {

// Anything shorter is a pair or an X-Wing.
constexpr int kShortestCycle = 6;

}  // namespace

void SimpleChains::Find(const Graph& graph, WorkMeter& meter, ProofSink& sink) {
  constexpr Kind kKinds[] = {
      {.uses_cells = false,
       .uses_houses = true,
       .cycle = v1::TECHNIQUE_X_CYCLE,
       .chain = v1::TECHNIQUE_FORCING_X_CHAIN},
      {.uses_cells = true,
       .uses_houses = false,
       .cycle = v1::TECHNIQUE_Y_CYCLE,
       .chain = v1::TECHNIQUE_UNSPECIFIED},
      {.uses_cells = true,
       .uses_houses = true,
       .cycle = v1::TECHNIQUE_MIXED_CYCLE,
       .chain = v1::TECHNIQUE_FORCING_CHAIN},
  };
  graph_ = &graph;
  meter_ = &meter;
  sink_ = &sink;
  visits_.resize(graph.node_count() + 1);
  for (const Kind& kind : kKinds) {
    if (sink.LongestWanted(kind.cycle) == 0) continue;
    ListPartners(kind);
    ListHops(kind);
    for (const Node start : graph.nodes()) {
      if (!hops_[start].empty() && !meter.exhausted()) SearchFrom(start, kind);
    }
  }
}

void SimpleChains::ListPartners(const Kind& kind) {
  partners_.Clear();
  for (const Node node : graph_->nodes()) {
    Node previous = node;  // Two cells may be a pair both in their region and in their line.
    for (const Group group : graph_->GroupsOf(node)) {
      const std::span<const Node> pair = graph_->MembersOf(group);
      if (pair.size() != 2 || !(graph_->IsCell(group) ? kind.uses_cells : kind.uses_houses))
        continue;
      const Node partner = pair[pair[0] == node ? 1 : 0];
      if (std::exchange(previous, partner) == partner) continue;
      partners_.Add({.off = node, .on = partner, .group = group});
    }
    partners_.EndList();
  }
}

void SimpleChains::ListHops(const Kind& kind) {
  hops_.Clear();
  for (const Node node : graph_->nodes()) {
    const bool has_use = kind.chain != v1::TECHNIQUE_UNSPECIFIED || !partners_[node].empty();
    const auto rivals = kind.uses_cells ? graph_->RivalsOf(node) : graph_->DigitRivalsOf(node);
    for (const Node rival : has_use ? rivals : std::span<const Node>()) {
      for (const Hop& hop : partners_[rival]) {
        if (hop.on != node) hops_.Add(hop);
      }
    }
    hops_.EndList();
    meter_->Spend(rivals.size());
  }
}

// Breadth first, so each node is reached by its shortest chain.
void SimpleChains::SearchFrom(Node start, const Kind& kind) {
  const int longest_cycle = partners_[start].empty() ? 0 : sink_->LongestWanted(kind.cycle);
  int longest_chain =
      kind.chain == v1::TECHNIQUE_UNSPECIFIED ? 0 : sink_->LongestWanted(kind.chain);

  // A chain leaves through one rival that has a partner, and ends at another.
  int ends = 0;
  start_rivals_.Reset(graph_->node_count());
  for (const Node rival : graph_->RivalsOf(start)) {
    start_rivals_.Insert(rival);
    ends += partners_[rival].empty() ? 0 : 1;
  }
  if (ends < 2) longest_chain = 0;
  visited_.Reset(graph_->node_count());
  visited_.Insert(start);
  visits_[0] = {.hop = nullptr, .previous = nullptr, .on = start, .length = 0};

  Visit* end = &visits_[1];
  for (const Visit* visit = visits_.data(); visit != end; ++visit) {
    const int length = visit->length + 2;
    if (length > longest_cycle && length + 2 > longest_chain) return;
    const bool may_close = length >= kShortestCycle && length <= longest_cycle;
    const std::span<const Hop> hops = hops_[visit->on];
    meter_->Spend(hops.size());
    for (const Hop& hop : hops) {
      // A store that is always made replaces an unpredictable branch.
      *end = {.hop = &hop, .previous = visit, .on = hop.on, .length = length};
      if (hop.on == start && may_close) OfferCycle(*end, kind.cycle);
      if (hop.off == start) continue;
      const bool is_new = !visited_.Contains(hop.on);
      visited_.Insert(hop.on);
      if (length + 2 <= longest_chain && start_rivals_.Contains(hop.on) && is_new) {
        OfferChain(start, *end, kind.chain);
        longest_chain = 0;
      }
      end += is_new ? 1 : 0;
    }
  }
}

void SimpleChains::OfferChain(Node start, const Visit& last, v1::Technique technique) {
  grounds_.clear();
  for (const Visit* visit = &last; visit->previous != nullptr; visit = visit->previous) {
    grounds_.push_back(visit->hop->group);
  }
  sink_->Accept({.technique = technique,
                 .length = last.length + 2,
                 .eliminated = {&start, 1},
                 .grounds = grounds_});
}

void SimpleChains::OfferCycle(const Visit& last, v1::Technique technique) {
  cycle_.clear();
  for (const Visit* visit = &last; visit->previous != nullptr; visit = visit->previous) {
    cycle_.push_back(*visit->hop);
  }
  // The scale credits a cycle only with eliminations outside its own cells.
  const auto is_in_cycle = [&](Node node) {
    const Cell cell = graph_->CandidateOf(node).cell;
    return std::ranges::any_of(cycle_, [&](const Hop& hop) {
      return graph_->CandidateOf(hop.on).cell == cell || graph_->CandidateOf(hop.off).cell == cell;
    });
  };
  exposed_.Reset(graph_->node_count());
  for (const Hop& hop : cycle_) {
    for (const Node rival : graph_->DigitRivalsOf(hop.on)) exposed_.Insert(rival);
  }
  eliminated_.clear();
  grounds_.clear();
  for (const Hop& hop : cycle_) {
    grounds_.push_back(hop.group);
    for (const Node rival : graph_->DigitRivalsOf(hop.off)) {
      if (exposed_.Contains(rival) && !is_in_cycle(rival)) eliminated_.push_back(rival);
    }
  }
  meter_->Spend(cycle_.size());
  if (eliminated_.empty()) return;
  sink_->Accept({.technique = technique,
                 .length = last.length,
                 .eliminated = eliminated_,
                 .grounds = grounds_});
}

}  // namespace nonet
