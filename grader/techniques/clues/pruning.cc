#include "grader/techniques/clues/pruning.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "grader/techniques/clues/scope_view.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/sums/sum_bounds.h"

namespace nonet {
namespace {

// The arcs are one clue's, from one cell.
template <Capacity kCapacity>
void FollowArcs(const Board<kCapacity>& board, Cell from, std::span<const Arc> arcs,
                StepSink<kCapacity>& sink) {
  std::optional<Step<kCapacity>> step;  // Most arcs strike nothing.
  const CellSet<kCapacity> source = {from};
  const auto start = [&](v1::Technique technique) -> Step<kCapacity> {
    return {.method = {.technique = technique},
            .cells = source,
            .digits = board.DigitsOf(from),
            .parts = {&source, 1},
            .clues = {&arcs.front().clue, 1}};
  };
  for (const Arc& arc : arcs) {
    DigitSet struck = board.CandidatesOf(arc.to);
    for (const Digit digit : board.DigitsOf(from)) struck -= arc.partners[digit];
    const DigitSet kept = board.CandidatesOf(arc.to) - struck;
    if (kept.has_one() && !board.open().Contains(from) && !struck.empty()) {
      Step<kCapacity> single = start(v1::TECHNIQUE_CLUE_SINGLE);
      single.placement = {arc.to, kept.first()};
      single.cells.Insert(arc.to);
      sink.Offer(single);
    }
    if (struck.empty()) continue;
    if (!step) step = start(v1::TECHNIQUE_CLUE_PARTNERS);
    step->cells.Insert(arc.to);
    step->eliminations.Insert(board, {arc.to}, struck);
  }
  if (step) sink.Offer(*step);
}

template <Capacity kCapacity>
void OfferPruning(const ScopeView<kCapacity>& view, PruningNames names, StepSink<kCapacity>& sink) {
  if (!view.has_news(view.board.layout().CellsOf(view.scope) & view.board.open())) return;
  Step<kCapacity> step = view.ToPruning({.technique = names.striking});
  if (step.placement) step.method.technique = names.filling;
  sink.Offer(step);
}

}  // namespace

template <Capacity kCapacity>
void FindClueDigits(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const auto& [clues, cells] : board.layout().clues()->allowances()) {
    if (std::ranges::all_of(cells, [&](const auto& one) {
          return one.second.ContainsAll(board.CandidatesOf(one.first));
        }))
      continue;
    Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_CLUE_DIGITS}, .clues = clues};
    for (const auto& [cell, allowed] : cells) {
      step.cells.Insert(cell);
      step.digits |= allowed;
      step.eliminations.Insert(board, {cell}, board.CandidatesOf(cell) - allowed);
    }
    sink.Offer(step);
  }
}

template <Capacity kCapacity>
void FindCluePartners(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const Cell cell : board.layout().cells()) {
    for (std::span<const Arc> arcs = board.layout().clues()->ArcsOf(cell); !arcs.empty();) {
      const size_t count = std::ranges::count(arcs, arcs.front().clue, &Arc::clue);
      FollowArcs(board, cell, arcs.first(count), sink);
      arcs = arcs.subspan(count);
    }
  }
}

template <Capacity kCapacity>
void FindClueRanges(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const Scope& scope : board.layout().clues()->scopes()) {
    if (scope.shape != Scope::Shape::kSum ||
        !board.layout().CellsOf(scope).Intersects(board.open()))
      continue;
    const auto& [weights, total] = scope.fragment.sums.front();
    WeightedSum sum = {.terms = {}, .total = total, .clue = scope.clues.front()};
    for (int i = 0; const Cell cell : scope.cells()) sum.terms.push_back({cell, weights[i++]});
    if (ScopeView view(board, scope); PruneByBounds(sum, std::span(view.digits)))
      OfferPruning(view, {v1::TECHNIQUE_CLUE_RANGE, v1::TECHNIQUE_CLUE_SINGLE}, sink);
  }
}

template <Capacity kCapacity>
void FindCombinations(const Board<kCapacity>& board, std::span<const Scope> scopes,
                      PruningNames names, StepSink<kCapacity>& sink) {
  for (const Scope& scope : scopes) {
    if (!scope.is_group() || !board.layout().CellsOf(scope).Intersects(board.open())) continue;
    if (ScopeView view(board, scope); view.PruneByCombinations()) OfferPruning(view, names, sink);
  }
}

template <Capacity kCapacity>
void FindArrangements(const Board<kCapacity>& board, std::span<const Scope> scopes,
                      v1::Technique technique, StepSink<kCapacity>& sink) {
  for (const Scope& scope : scopes) {
    if (scope.shape == Scope::Shape::kPair ||
        !(board.layout().CellsOf(scope) & board.open()).has_several())
      continue;
    if (ScopeView view(board, scope); view.Prune() && view.has_struck())
      sink.Offer(view.ToPruning({.technique = technique}));
  }
}

NONET_INSTANTIATE_FINDER(FindClueDigits);
NONET_INSTANTIATE_FINDER(FindCluePartners);
NONET_INSTANTIATE_FINDER(FindClueRanges);
NONET_INSTANTIATE_FINDER(FindCombinations);
NONET_INSTANTIATE_FINDER(FindArrangements);

}  // namespace nonet
