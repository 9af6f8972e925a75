#include "grader/chains/sum_lemmas.h"

#include <cstddef>
#include <span>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

std::span<const Lemmas::Lemma> SumLemmas::Find(const Graph& graph,
                                               const VectorBy<Node, Truth>& truth,
                                               WorkMeter& meter) {
  left_.clear();
  for (const CellState& cell : cells_) left_.push_back(cell.digits);
  for (const Node node : graph.nodes()) {
    const auto [cell, digit] = graph.CandidateOf(node);
    if (truth[node] == Truth::kOff) left_[cell].Erase(digit);
  }
  struck_.assign(cells_.size(), {});
  lemmas_.clear();
  grounds_.clear();
  // Lemmas point into the grounds, which must therefore never move.
  grounds_.reserve((sums_[0].size() + sums_[1].size()) * kMaxSize);
  for (const std::span<const Sum> sums : sums_) {
    for (const Sum& sum : sums) Apply(sum, graph, meter);
    if (!lemmas_.empty()) return lemmas_;
  }
  return otherwise_ == nullptr ? lemmas_ : otherwise_->Find(graph, truth, meter);
}

void SumLemmas::Apply(const Sum& sum, const Graph& graph, WorkMeter& meter) {
  TermDigits digits;
  bool has_changed = false;
  const size_t grounds_begin = grounds_.size();
  for (int i = 0; const Sum::Term& term : sum.terms) {
    digits[i++] = left_[term.cell];
    has_changed |= left_[term.cell] != cells_[term.cell].digits;
    if (cells_[term.cell].is_open) grounds_.push_back(cells_[term.cell].group);
  }
  meter.Spend(sum.terms.size() * (has_changed ? 8 : 1));
  if (!has_changed) return;
  // An impossible sum strikes every candidate, which the chain sees as a contradiction.
  if (DigitSet required; !pruner_->Prune(sum, digits, required)) digits = {};

  for (int i = 0; const Sum::Term& term : sum.terms) {
    const DigitSet lost = left_[term.cell] - digits[i++] - struck_[term.cell];
    if (lost.empty() || !cells_[term.cell].is_open) continue;
    struck_[term.cell] |= lost;
    for (const Node node : graph.MembersOf(cells_[term.cell].group)) {
      if (!lost.Contains(graph.CandidateOf(node).digit)) continue;
      lemmas_.push_back(
          {.eliminated = node, .length = 0, .grounds = std::span(grounds_).subspan(grounds_begin)});
    }
  }
}

}  // namespace nonet
