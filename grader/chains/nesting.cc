#include "grader/chains/nesting.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

std::span<const Lemmas::Lemma> Nesting::Find(const Graph& graph, const VectorBy<Node, Truth>& truth,
                                             WorkMeter& meter) {
  meter.Spend(graph.node_count() * 8);
  graph_.BuildWithin(graph, truth);
  has_proofs_ = false;
  shortest_.assign(graph_.node_count(),
                   {.length = kAnyLength, .grounds_begin = 0, .grounds_count = 0});
  grounds_.clear();
  FindProofs(meter);

  lemmas_.clear();
  for (const Node node : graph_.nodes()) {
    const Shortest& proof = shortest_[node];
    if (proof.length == kAnyLength) continue;
    lemmas_.push_back(
        {.eliminated = graph_.OuterNodeOf(node),
         .length = proof.length,
         .grounds = std::span(grounds_).subspan(proof.grounds_begin, proof.grounds_count)});
  }
  std::ranges::sort(lemmas_, {},
                    [](const Lemma& lemma) { return std::pair(lemma.length, lemma.eliminated); });
  return lemmas_;
}

void Nesting::FindProofs(WorkMeter& meter) {
  const auto then_force = [&](v1::Technique technique, Lemmas* lemmas) {
    if (!has_proofs_) forcing_chains_.Find(graph_, technique, lemmas, meter, *this);
  };
  small_patterns_.FindLocks(graph_, meter, *this);
  if (!has_proofs_) small_patterns_.FindPairs(graph_, meter, *this);

  if (outer_ == v1::TECHNIQUE_NESTED_CHAINS || outer_ == v1::TECHNIQUE_NESTED_MULTIPLE_CHAINS) {
    if (!has_proofs_) simple_chains_.Find(graph_, meter, *this);
  }
  if (outer_ == v1::TECHNIQUE_NESTED_MULTIPLE_CHAINS) {
    then_force(v1::TECHNIQUE_CELL_FORCING_CHAINS, nullptr);
  }
  if (outer_ == v1::TECHNIQUE_NESTED_DYNAMIC_CHAINS ||
      outer_ == v1::TECHNIQUE_DOUBLY_NESTED_CHAINS) {
    then_force(v1::TECHNIQUE_DYNAMIC_CHAINS, nullptr);
  }
  if (outer_ == v1::TECHNIQUE_DOUBLY_NESTED_CHAINS) {
    if (deeper_ == nullptr) deeper_ = std::make_unique<Nesting>();
    deeper_->set_technique(v1::TECHNIQUE_NESTED_CHAINS);
    then_force(v1::TECHNIQUE_NESTED_CHAINS, deeper_.get());
  }
}

int Nesting::LongestWanted(v1::Technique /*technique*/) const { return kAnyLength - 1; }

void Nesting::Accept(const Proof& proof) {
  const auto grounds_begin = static_cast<int>(grounds_.size());
  bool is_shorter = false;
  for (const Node node : proof.eliminated) {
    if (proof.length >= shortest_[node].length) continue;
    is_shorter = true;
    shortest_[node] = {.length = proof.length,
                       .grounds_begin = grounds_begin,
                       .grounds_count = static_cast<int>(proof.grounds.size())};
  }
  if (is_shorter) grounds_.insert(grounds_.end(), proof.grounds.begin(), proof.grounds.end());
  has_proofs_ |= is_shorter;
}

}  // namespace nonet
