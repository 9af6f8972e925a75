#include "grader/chains/nesting.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

namespace {

using Search = Nesting::Search;

std::span<const Search> SearchesNestedIn(v1::Technique outer) {
  static constexpr Search kFixedLinks[] = {Search::kPatterns, Search::kSimple, Search::kMultiple};
  static constexpr Search kDynamicLinks[] = {Search::kPatterns, Search::kDynamic, Search::kNested};
  switch (outer) {
    case v1::TECHNIQUE_NESTED_CHAINS:
      return std::span(kFixedLinks).first(2);
    case v1::TECHNIQUE_NESTED_MULTIPLE_CHAINS:
      return kFixedLinks;
    case v1::TECHNIQUE_NESTED_DYNAMIC_CHAINS:
      return std::span(kDynamicLinks).first(2);
    case v1::TECHNIQUE_DOUBLY_NESTED_CHAINS:
      return kDynamicLinks;
    default:
      return std::span(kFixedLinks).first(1);
  }
}

}  // namespace

std::span<const Lemmas::Lemma> Nesting::Find(const Graph& graph, const VectorBy<Node, Truth>& truth,
                                             WorkMeter& meter) {
  meter.Spend(graph.node_count() * 8);
  lemmas_.clear();
  grounds_.clear();
  memory_.Visit(graph, truth);
  is_within_ = false;
  for (const Search search : SearchesNestedIn(outer_)) {
    if (const std::optional<uint64_t> work =
            memory_.Recall(static_cast<int>(search), lemmas_, grounds_)) {
      meter.Spend(*work);
    } else {
      const uint64_t before = meter.spent();
      Prove(search, graph, truth, meter);
      if (!meter.exhausted())
        memory_.Remember(static_cast<int>(search), lemmas_, meter.spent() - before);
    }
    if (!lemmas_.empty()) break;
  }
  return lemmas_;
}

void Nesting::Prove(Search search, const Graph& graph, const VectorBy<Node, Truth>& truth,
                    WorkMeter& meter) {
  shortest_.assign(graph.node_count(),
                   {.length = kAnyLength, .grounds_begin = 0, .grounds_count = 0});
  if (search != Search::kPatterns && !std::exchange(is_within_, true))
    graph_.BuildWithin(graph, truth);
  switch (search) {
    case Search::kPatterns:
      small_patterns_.Start(graph, truth);
      small_patterns_.FindLocks(meter, *this);
      if (grounds_.empty()) small_patterns_.FindPairs(meter, *this);
      break;
    case Search::kSimple:
      simple_chains_.Find(graph_, meter, *this);
      break;
    case Search::kMultiple:
      forcing_chains_.Find(graph_, v1::TECHNIQUE_CELL_FORCING_CHAINS, nullptr, meter, *this);
      break;
    case Search::kDynamic:
      forcing_chains_.Find(graph_, v1::TECHNIQUE_DYNAMIC_CHAINS, nullptr, meter, *this);
      break;
    case Search::kNested:
      if (deeper_ == nullptr) deeper_ = std::make_unique<Nesting>();
      deeper_->set_technique(v1::TECHNIQUE_NESTED_CHAINS);
      forcing_chains_.Find(graph_, v1::TECHNIQUE_NESTED_CHAINS, deeper_.get(), meter, *this);
      break;
  }
  for (const Node node : graph.nodes()) {
    const Shortest& proof = shortest_[node];
    if (proof.length == kAnyLength) continue;
    lemmas_.push_back(
        {.eliminated = node,
         .length = proof.length,
         .grounds = std::span(grounds_).subspan(proof.grounds_begin, proof.grounds_count)});
  }
  std::ranges::sort(lemmas_, {},
                    [](const Lemma& lemma) { return std::pair(lemma.length, lemma.eliminated); });
}

int Nesting::LongestWanted(v1::Technique /*technique*/) const { return kAnyLength - 1; }

void Nesting::Accept(const Proof& proof) {
  const auto grounds_begin = static_cast<int>(grounds_.size());
  bool is_shorter = false;
  for (const Node eliminated : proof.eliminated) {
    const Node node = is_within_ ? graph_.OuterNodeOf(eliminated) : eliminated;
    if (proof.length >= shortest_[node].length) continue;
    is_shorter = true;
    shortest_[node] = {.length = proof.length,
                       .grounds_begin = grounds_begin,
                       .grounds_count = static_cast<int>(proof.grounds.size())};
  }
  if (is_shorter) grounds_.insert(grounds_.end(), proof.grounds.begin(), proof.grounds.end());
}

}  // namespace nonet
