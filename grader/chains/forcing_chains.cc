#include "grader/chains/forcing_chains.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"

namespace nonet {

void ForcingChains::Find(const Graph& graph, v1::Technique technique, Lemmas* lemmas,
                         WorkMeter& meter, ProofSink& sink) {
  graph_ = &graph;
  technique_ = technique;
  meter_ = &meter;
  sink_ = &sink;
  const bool is_nishio = technique == v1::TECHNIQUE_NISHIO;
  const bool is_dynamic = technique != v1::TECHNIQUE_CELL_FORCING_CHAINS;
  implications_.Start(
      graph, {.is_dynamic = is_dynamic, .is_one_digit = is_nishio, .lemmas = lemmas}, meter);
  trails_.resize(2 * graph.node_count());
  tallies_.assign(2 * graph.node_count(), {});
  consequences_.Reset(2 * graph.node_count(), 2 * graph.node_count());
  round_ = 0;
  shortest_.assign(graph.node_count(), kAnyLength);

  for (const bool is_on : {true, false}) {
    for (const Node node : graph.nodes()) {
      if (meter.exhausted()) return;
      if (is_on || is_dynamic) FindContradictions({node, is_on});
    }
  }
  if (is_nishio) return;

  for (const Group group : graph.groups()) {
    // With fixed links, two cases make a chain that does not branch.
    if (std::ssize(graph.MembersOf(group)) < (is_dynamic ? 2 : 3)) continue;
    cases_.clear();
    for (const Node member : graph.MembersOf(group)) cases_.emplace_back(member, true);
    CompareCases(cases_, group);
  }
  for (const Node node : graph.nodes()) {
    if (is_dynamic && graph.CellRivalsOf(node).size() > 1) {
      CompareCases(std::array{Literal(node, false), Literal(node, true)}, std::nullopt);
    }
  }
}

void ForcingChains::FindContradictions(Literal assumption) {
  Implications::Trail& trail = trails_[assumption] =
      implications_.Follow(assumption, sink_->LongestWanted(technique_));
  if (technique_ != v1::TECHNIQUE_NISHIO) {
    for (const Implications::Fact& fact : implications_.FactsOf(trail))
      consequences_.Insert(assumption.index(), fact.literal);
  }
  if (!trail.has_contradiction || technique_ == v1::TECHNIQUE_CELL_FORCING_CHAINS) return;
  implications_.Measure(trail);
  Offer(technique_, {assumption.node(), !assumption.is_on()}, trail.contradiction_length,
        [&] { implications_.CollectGrounds(trail, std::nullopt, grounds_); });
}

bool ForcingChains::ShareAConsequence(std::span<const Literal> cases) const {
  for (int block = 0; block < consequences_.blocks(); ++block) {
    auto shared = consequences_[cases.front().index()][block];
    for (const Literal other : cases.subspan(1)) shared &= consequences_[other.index()][block];
    if (!shared.empty()) return true;
  }
  return false;
}

void ForcingChains::CompareCases(std::span<const Literal> cases, std::optional<Group> group) {
  const bool is_region = technique_ == v1::TECHNIQUE_CELL_FORCING_CHAINS && !graph_->IsCell(*group);
  const v1::Technique technique = is_region ? v1::TECHNIQUE_REGION_FORCING_CHAINS : technique_;
  const auto facts_of = [&](Literal assumption) {
    return implications_.FactsOf(trails_[assumption]);
  };

  for (const Literal assumption : cases) meter_->Spend(facts_of(assumption).size() / 2);
  if (!ShareAConsequence(cases)) return;

  // A fact's tally keeps pace with `round` only while every case so far has it.
  const int first_round = round_;
  for (const Literal assumption : cases) {
    implications_.Measure(trails_[assumption]);
    const int* lengths = implications_.LengthsOf(trails_[assumption]);
    for (const Implications::Fact& fact : facts_of(assumption)) {
      const int length = *lengths++;
      Tally& tally = tallies_[fact.literal];
      if (round_ == first_round) tally = {.round = round_, .length = 0};
      if (tally.round == round_) tally = {.round = round_ + 1, .length = tally.length + length};
    }
    ++round_;
  }
  const int last_round = round_++;
  for (const Implications::Fact& fact : facts_of(cases.front())) {
    const Tally& tally = tallies_[fact.literal];
    if (tally.round != last_round) continue;
    Offer(technique, fact.literal, tally.length, [&] {
      if (group) grounds_.push_back(*group);
      for (const Literal assumption : cases) {
        implications_.CollectGrounds(trails_[assumption], fact.literal.node(), grounds_);
      }
    });
  }
}

template <typename CollectGrounds>
void ForcingChains::Offer(v1::Technique technique, Literal conclusion, int length,
                          CollectGrounds collect_grounds) {
  const Node node = conclusion.node();
  eliminated_.clear();
  for (const Node struck : conclusion.is_on() ? graph_->CellRivalsOf(node) : std::span(&node, 1)) {
    if (length < shortest_[struck]) eliminated_.push_back(struck);
    shortest_[struck] = std::min(shortest_[struck], length);
  }
  if (eliminated_.empty() || length > sink_->LongestWanted(technique)) return;
  grounds_.clear();
  if (sink_->wants_grounds()) collect_grounds();
  sink_->Accept(
      {.technique = technique, .length = length, .eliminated = eliminated_, .grounds = grounds_});
}

}  // namespace nonet
