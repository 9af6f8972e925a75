#include "grader/chains/clue_lemmas.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "absl/functional/function_ref.h"
#include "grader/board/scope.h"
#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "solver/model/bit_set.h"
#include "solver/model/fixed_list.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

std::span<const Lemmas::Lemma> ClueLemmas::Find(const Graph& graph,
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
  const std::span<const Scope> scopes =
      clues_ != nullptr ? clues_->scopes() : std::span<const Scope>();
  size_t most_grounds = (sums_[0].size() + sums_[1].size()) * kMaxSize;
  for (const Scope& scope : scopes) most_grounds += scope.cells().size();
  grounds_.reserve(most_grounds);

  for (const Scope& scope : scopes) {
    if (scope.shape != Scope::Shape::kCage) Apply(scope, graph, meter);
  }
  for (const std::span<const Sum> sums : sums_) {
    for (const Sum& sum : sums) Apply(sum, graph, meter);
    if (!lemmas_.empty()) return lemmas_;
  }
  return otherwise_ == nullptr ? lemmas_ : otherwise_->Find(graph, truth, meter);
}

void ClueLemmas::Apply(const Sum& sum, const Graph& graph, WorkMeter& meter) {
  FixedList<Cell, kMaxSize> cells;
  for (const Sum::Term& term : sum.terms) cells.push_back(term.cell);
  const auto prune = [&](ScopeDigits& digits) {
    TermDigits terms;
    DigitSet required;
    std::ranges::copy(digits, terms.begin());
    const bool fits = pruner_->Prune(sum, terms, required);
    std::copy_n(terms.begin(), digits.size(), digits.begin());
    return fits;
  };
  Apply(cells, prune, graph, meter);
}

// Lemmas come in the order of their nodes, since that of a clue's cells is no part of the puzzle.
void ClueLemmas::Apply(const Scope& scope, const Graph& graph, WorkMeter& meter) {
  const size_t first = lemmas_.size();
  Apply(
      scope.cells(), [&](ScopeDigits& digits) { return clues_->Prune(scope, digits).has_value(); },
      graph, meter);
  std::ranges::sort(std::span(lemmas_).subspan(first), {}, &Lemma::eliminated);
}

void ClueLemmas::Apply(std::span<const Cell> cells, absl::FunctionRef<bool(ScopeDigits&)> prune,
                       const Graph& graph, WorkMeter& meter) {
  const bool has_changed =
      std::ranges::any_of(cells, [&](Cell cell) { return left_[cell] != cells_[cell].digits; });
  meter.Spend(cells.size() * (has_changed ? 8 : 1));
  if (!has_changed) return;

  ScopeDigits digits;
  const size_t grounds_begin = grounds_.size();
  for (const Cell cell : cells) {
    digits.push_back(left_[cell]);
    if (cells_[cell].is_open) grounds_.push_back(cells_[cell].group);
  }
  // What cannot be met strikes every candidate, which the chain sees as a contradiction.
  if (!prune(digits)) std::ranges::fill(digits, DigitSet());
  for (int i = 0; const Cell cell : cells) {
    const DigitSet lost = left_[cell] - digits[i++] - struck_[cell];
    if (lost.empty() || !cells_[cell].is_open) continue;
    struck_[cell] |= lost;
    for (const Node node : graph.MembersOf(cells_[cell].group)) {
      if (!lost.Contains(graph.CandidateOf(node).digit)) continue;
      lemmas_.push_back(
          {.eliminated = node, .length = 0, .grounds = std::span(grounds_).subspan(grounds_begin)});
    }
  }
}

}  // namespace nonet
