#include "grader/chains/clue_lemmas.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ranges>
#include <span>

#include "grader/board/scope.h"
#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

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
  const std::array lists = {clues_->scopes(), clues_->DerivedScopes()};
  size_t most_grounds = 0;
  for (const Scope& scope : lists | std::views::join) most_grounds += scope.cells().size();
  grounds_.reserve(most_grounds);

  for (const std::span<const Scope> scopes : lists) {
    for (const Scope& scope : scopes) Apply(scope, graph, meter);
    if (!lemmas_.empty()) return lemmas_;
  }
  return otherwise_ == nullptr ? lemmas_ : otherwise_->Find(graph, truth, meter);
}

void ClueLemmas::Apply(const Scope& scope, const Graph& graph, WorkMeter& meter) {
  const CellList& cells = scope.cells();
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
  if (!clues_->Prune(scope, digits)) std::ranges::fill(digits, DigitSet());
  const size_t first = lemmas_.size();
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
  // The order of a clue's cells is no part of the puzzle, so it must not decide theirs.
  std::ranges::sort(std::span(lemmas_).subspan(first), {}, &Lemma::eliminated);
}

}  // namespace nonet
