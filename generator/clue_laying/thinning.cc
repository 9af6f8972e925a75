#include "generator/clue_laying/thinning.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "absl/functional/function_ref.h"
#include "generator/clue_laying/laying.h"
#include "generator/grids/clues.h"
#include "generator/grids/fixed_search.h"
#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "grader/board/work_meter.h"
#include "grader/rating/reach.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/general/general_engine.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"
#include "solver/verify/clashes.h"

namespace nonet {
namespace {

constexpr uint64_t kBudgetForASecondSolution = 40;
constexpr uint64_t kBudgetForAProof = 1000;
constexpr uint64_t kBudgetForTechniques = 20'000'000;

AnyCells CellsWith(std::span<const ClueOrbit> clues) {
  AnyCells cells;
  for (const ClueOrbit& orbit : clues) {
    for (const Cell cell : orbit.cells) cells.Insert(cell);
  }
  return cells;
}

bool LeavesARegionBare(std::span<const ClueOrbit> before, std::span<const ClueOrbit> after,
                       const Geometry& geometry) {
  std::set<int> regions;
  for (const Cell cell : CellsWith(before)) regions.insert(geometry.RegionOf(cell));
  for (const Cell cell : CellsWith(after)) regions.erase(geometry.RegionOf(cell));
  return !regions.empty();
}

}  // namespace

Thinning::Thinning(Composition composition, Rating ceiling, Random& random, const Context& context,
                   std::shared_ptr<MddCache> cache)
    : composition_(std::move(composition)),
      ceiling_(ceiling),
      random_(random),
      context_(context.WithThreads(1).WithBudget(std::nullopt)),
      cache_(std::move(cache)),
      topology_(composition_.Compile()),
      givens_(composition_.solution) {}

bool Thinning::KeepOnly(const AnyCells& givens) {
  givens_ = CluesAt(givens, composition_.solution);
  return TryClues(composition_.clues);
}

void Thinning::ThinGivens(std::vector<Orbit> orbits, int fewest) {
  std::erase_if(orbits, [&](const Orbit& orbit) { return !givens_[orbit[0]]; });
  random_.Shuffle(orbits);
  // A given on a clue does the clue's work, so those go first.
  const AnyCells clued = CellsWith(composition_.clues);
  std::ranges::stable_partition(orbits, [&](const Orbit& orbit) {
    return std::ranges::any_of(orbit, [&](Cell cell) { return clued.Contains(cell); });
  });

  const std::unique_ptr<Reach> reach = Reach::For(*topology_, ceiling_, context_, cache_);
  TryEach(static_cast<int>(orbits.size()), [&](int first, int count) {
    return TryWithout(std::span(orbits).subspan(first, count), fewest, *reach);
  });
}

bool Thinning::TakeOneMore(std::vector<Orbit> orbits, int fewest, Rating ceiling) {
  ceiling_ = ceiling;
  for (int i = 0; i < std::ssize(composition_.clues); ++i) {
    std::vector<ClueOrbit> fewer = composition_.clues;
    if (std::ranges::count(fewer, fewer[i].variant, &ClueOrbit::variant) == 1) continue;
    fewer.erase(fewer.begin() + i);
    if (!LeavesARegionBare(composition_.clues, fewer, topology_->geometry()) &&
        TryClues(std::move(fewer)))
      return true;
  }
  random_.Shuffle(orbits);
  const std::unique_ptr<Reach> reach = Reach::For(*topology_, ceiling_, context_, cache_);
  return std::ranges::any_of(orbits, [&](const Orbit& orbit) {
    return givens_[orbit[0]] && TryWithout({&orbit, 1}, fewest, *reach);
  });
}

void Thinning::ThinClues(int percent) {
  random_.Shuffle(composition_.clues);
  std::ranges::stable_partition(composition_.clues, [&](const ClueOrbit& orbit) {
    return std::ranges::all_of(orbit.cells, [&](Cell cell) { return givens_[cell].has_value(); });
  });
  const std::vector<ClueOrbit> all = composition_.clues;
  TryEach(static_cast<int>(all.size()), [&](int first, int count) {
    const auto kept = std::ssize(composition_.clues) - (std::ssize(all) - first);  // of those tried
    std::vector<ClueOrbit> fewer = composition_.clues;
    fewer.erase(fewer.begin() + kept, fewer.begin() + kept + count);
    const auto has_enough = [&](const ClueOrbit& gone) {
      const int64_t left = std::ranges::count(fewer, gone.variant, &ClueOrbit::variant);
      return left > 0 &&
             100 * left >= percent * std::ranges::count(all, gone.variant, &ClueOrbit::variant);
    };
    return std::ranges::all_of(std::span(all).subspan(first, count), has_enough) &&
           !LeavesARegionBare(all, fewer, topology_->geometry()) && TryClues(std::move(fewer));
  });
  std::ranges::stable_sort(composition_.clues, {}, &ClueOrbit::variant);
}

void Thinning::ThinToMarks(int most) {
  const Grid& solution = composition_.solution;
  Candidates marks;
  for (const Cell cell : solution.cells()) marks.push_back({solution.DigitAt(cell)});
  const std::vector<ClueOrbit> others = composition_.clues;
  const auto try_marks = [&](const Candidates& trial) {
    std::vector<ClueOrbit> clues = others;
    ClueOrbit& all = clues.emplace_back(v1::VARIANT_SUKAKU);
    for (const Cell cell : solution.cells()) {
      v1::GivenMarks& given =
          *std::get<v1::Constraint>(all.clues.emplace_back(v1::Constraint())).mutable_given_marks();
      given.set_cell(cell.index());
      for (const Digit digit : trial[cell]) given.add_digits(NumberOf(digit));
    }
    return TryClues(std::move(clues));
  };
  givens_ = CluesAt({}, solution);
  try_marks(marks);

  for (int round = 1; round < most; ++round) {
    std::vector<Candidate> added;
    for (const Cell cell : solution.cells())
      added.push_back({cell, random_.Pick(topology_->digits() - marks[cell])});
    random_.Shuffle(added);
    TryEach(solution.cell_count(), [&](int first, int count) {
      Candidates more = marks;
      for (const auto [cell, digit] : std::span(added).subspan(first, count))
        more[cell].Insert(digit);
      if (!try_marks(more)) return false;
      marks = std::move(more);
      return true;
    });
  }
}

void Thinning::TryEach(int count, absl::FunctionRef<bool(int first, int count)> try_some) const {
  int batch = std::max(1, count / 4);
  for (int first = 0, streak = 0; first < count && !context_.ShouldStop();) {
    batch = std::min(batch, count - first);
    const bool succeeds = try_some(first, batch);
    if (succeeds || batch == 1) first += batch;
    streak = succeeds ? streak + 1 : 0;
    batch = succeeds ? batch * (streak > 2 ? 2 : 1) : std::max(1, batch / 4);
  }
}

bool Thinning::TryWithout(std::span<const Orbit> orbits, int fewest, const Reach& reach) {
  Grid fewer = givens_;
  AnyCells emptied;
  for (const Orbit& orbit : orbits) {
    for (const Cell cell : orbit) {
      fewer.Clear(cell);
      emptied.Insert(cell);
    }
  }
  // Once those cells are filled again, the rest is known to follow.
  if (fewer.CountFilled() < fewest || !IsSolvable(*topology_, reach, fewer, emptied)) return false;
  givens_ = std::move(fewer);
  return true;
}

bool Thinning::TryClues(std::vector<ClueOrbit> clues) {
  composition_.clues.swap(clues);
  std::shared_ptr<const Topology> topology = composition_.Compile();
  // A dot that goes may leave its cells to a rule that they break.
  if (FindClashes(*topology, composition_.solution).cells.empty() &&
      IsSolvable(*topology, *Reach::For(*topology, ceiling_, context_, cache_), givens_,
                 AnyCells::Below(givens_.cell_count()))) {
    topology_ = std::move(topology);
    return true;
  }
  composition_.clues.swap(clues);
  return false;
}

bool Thinning::IsSolvable(const Topology& topology, const Reach& reach, const Grid& givens,
                          const AnyCells& goal) const {
  WorkMeter meter(kBudgetForTechniques, context_);
  Question question = {
      .topology = &topology, .givens = &givens, .budget = kBudgetForASecondSolution};
  if (ceiling_ < RatingOf({.technique = v1::TECHNIQUE_UNIQUE_RECTANGLE})) {
    // With a second solution the techniques would fail too, so how this searches changes no seed.
    return reach.Fills(
        givens, goal, [&] { return GeneralEngine().AnswerOne(question, context_).solutions > 1; },
        meter);
  }

  // The gentler techniques prove much that the plain search cannot.
  if (Reach::For(topology, HighestRatingOf(v1::LEVEL_MODERATE), context_, cache_)
          ->Fills(givens, goal, [] { return false; }, meter))
    return true;
  question.budget = kBudgetForAProof;
  return FixedSearch().AnswerOne(question, context_).is_unique() &&
         (ceiling_ == kNoCeiling || reach.Fills(givens, goal, [] { return false; }, meter));
}

}  // namespace nonet
