#include "generator/thinning/deductions.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <utility>

#include "generator/grids/fixed_search.h"
#include "solver/model/candidates.h"

namespace nonet {
namespace {

constexpr uint64_t kBudgetForTechniques = 20'000'000;
constexpr uint64_t kDeadEndsForAnotherSolution = 10;

}  // namespace

Deductions::Deductions(std::shared_ptr<const Topology> topology, Grid solution,
                       const Context& context, std::shared_ptr<MddCache> cache)
    : topology_(std::move(topology)),
      solution_(std::move(solution)),
      context_(context),
      cache_(std::move(cache)),
      propagator_(*topology_, Strength::kSingles) {}

Candidates Deductions::From(const Grid& givens) {
  Candidates cells;
  propagator_.Start(givens, cells);
  return cells;
}

void Deductions::Reveal(std::span<const Orbit> orbits, Candidates& cells) {
  Candidates kept = cells;
  for (const Cell cell : orbits | std::views::join) kept[cell] = {solution_.DigitAt(cell)};
  KeepOnly(kept, cells);
}

void Deductions::Advance(Candidates& cells, Rating ceiling) {
  if (ceiling <= HighestRatingOf(v1::LEVEL_EASY) || OpenCells(cells).empty()) return;
  if (reach_ == nullptr) reach_ = Reach::For(*topology_, context_, cache_);
  WorkMeter meter(kBudgetForTechniques, context_);
  reach_->Advance(cells, ceiling, propagator_, meter);
}

bool Deductions::Solves(Candidates& cells, Rating ceiling) {
  if (OpenCells(cells).empty()) return true;
  if (ceiling <= HighestRatingOf(v1::LEVEL_EASY) || AdmitAKnownAlternative(cells)) return false;
  // Techniques take longest where they fail.
  const size_t known = alternatives_.size();
  FixedSearch search;
  Search(search, cells, 1, kDeadEndsForAnotherSolution);
  if (alternatives_.size() == known) Advance(cells, ceiling);
  return OpenCells(cells).empty();
}

std::optional<uint64_t> Deductions::ProveUnique(const Candidates& cells, uint64_t most) {
  // Near the solution, an alternative differs in few cells, and so many sets of givens admit it.
  FixedSearch search(nullptr, &solution_);
  if (AdmitAKnownAlternative(cells) || !Search(search, cells, 2, most).is_unique())
    return std::nullopt;
  return search.dead_ends();
}

bool Deductions::AdmitAKnownAlternative(const Candidates& cells, const Orbit& more) const {
  const auto is_left = [&](Candidate other) {
    return cells[other.cell].Contains(other.digit) && std::ranges::count(more, other.cell) == 0;
  };
  return std::ranges::any_of(alternatives_, [&](const std::vector<Candidate>& differences) {
    return std::ranges::all_of(differences, is_left);
  });
}

Answer Deductions::Search(FixedSearch& search, const Candidates& cells, uint64_t limit,
                          uint64_t dead_ends) {
  const Question question = {
      .topology = topology_.get(), .limit = limit, .solutions_wanted = 2, .budget = dead_ends};
  return search.Continue(cells, propagator_, question, context_, [&](const Grid& grid) {
    if (grid == solution_) return;
    std::vector<Candidate>& differences = alternatives_.emplace_back();
    for (const Cell cell : grid.cells()) {
      if (grid[cell] != solution_[cell]) differences.push_back({cell, grid.DigitAt(cell)});
    }
  });
}

}  // namespace nonet
