#include "generator/repair/addition.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "generator/grids/fixed_search.h"
#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "generator/repair/clue_offers.h"
#include "generator/repair/hitting_search.h"
#include "solver/dispatch/variations.h"
#include "solver/general/general_engine.h"

namespace nonet {
namespace {

constexpr uint64_t kListedSolutions = 1000;
constexpr size_t kMostTargetsForGivens = 16;
constexpr int kMostTargetsForClues = 4;
constexpr int kMostRandomTargets = 40;  // while none has led to a repair

// Among equals, a clue opposite a given is likeliest to be the one that was lost.
std::vector<Addition> OfferGivens(const Problem& problem, v1::Symmetry symmetry) {
  const Grid& givens = problem.givens;
  constexpr int kClueCost = 1000;
  std::vector<Addition> offers;
  for (const Orbit& orbit : OrbitsOf(symmetry, problem.topology->geometry())) {
    Addition offer = {.cells = {}, .cost = 0};
    for (const Cell cell : orbit) {
      if (givens[cell]) continue;
      offer.cells.push_back(cell);
      offer.cost += kClueCost - (givens[Cell(givens.cell_count() - 1 - cell.index())] ? 1 : 0);
    }
    if (!offer.cells.empty()) offers.push_back(offer);
  }
  return offers;
}

// First come the solutions that one offer sets apart from the most others.
void SortByIsolation(std::vector<Grid>& solutions, std::span<const Addition> offers) {
  std::vector<std::pair<std::pair<int, int>, size_t>> ranks;
  ranks.reserve(solutions.size());
  for (size_t i = 0; i < solutions.size(); ++i) ranks.push_back({{kListedSolutions, 0}, i});
  for (const Addition& offer : offers) {
    std::vector<int> keys;
    absl::flat_hash_map<int, int> counts;
    for (const Grid& solution : solutions) {
      int key = 0;
      for (const Cell cell : offer.cells) key = key * kMaxSize + solution.DigitAt(cell).index();
      ++counts[keys.emplace_back(key)];
    }
    for (auto& [rank, i] : ranks) rank = std::min(rank, {counts[keys[i]], offer.cost});
  }
  std::ranges::sort(ranks);
  std::vector<Grid> sorted;
  sorted.reserve(ranks.size());
  for (const auto& [rank, i] : ranks) sorted.push_back(solutions[i]);
  solutions = std::move(sorted);
}

// Where the solutions are too many to list, the kernel can still try every single clue.
std::vector<Grid> SolutionsOfOneClue(const Problem& problem, const Context& context) {
  const auto add = [](size_t index, Grid& givens) {
    const Cell cell(static_cast<int>(index / kClassicSize));
    if (!givens[cell]) givens.Set(cell, Digit(static_cast<int>(index % kClassicSize)));
  };
  std::vector<Grid> solutions;
  const absl::StatusOr<std::vector<SearchResult>> all =
      CheckVariations(problem, kClassicCells * kClassicSize, add, context);
  for (const SearchResult& result : all.value_or(std::vector<SearchResult>())) {
    if (result.answer.is_unique()) solutions.push_back(result.solutions[0]);
  }
  return solutions;
}

// Some of a problem's solutions, and the search for the cheapest way to single out one.
class AdditionSearch {
 public:
  // On one thread, so that the result is always the same.
  AdditionSearch(const Problem& problem, const Context& context)
      : problem_(problem), context_(context.WithThreads(1)) {
    const Question question = {.topology = problem.topology.get(),
                               .givens = &problem.givens,
                               .limit = kListedSolutions / Shortening(problem),
                               .solutions_wanted = kListedSolutions,
                               .budget = context.budget.value_or(kUnlimited)};
    has_more_ =
        engine_.AnswerOne(question, context_, [&](const Grid& grid) { solutions_.push_back(grid); })
            .ending == Ending::kReachedLimit;
  }

  // Those most easily singled out come first.
  std::vector<Grid> Targets(std::span<const Addition> givens, size_t most) {
    std::vector<Grid> targets;
    if (has_more_ && problem_.topology->is_classic())
      targets = SolutionsOfOneClue(problem_, context_);
    SortByIsolation(solutions_, givens);
    targets.insert(targets.end(), solutions_.begin(), solutions_.end());
    // Questions about large grids are slow.
    targets.resize(
        std::min(targets.size(), problem_.givens.cell_count() > kClassicCells ? 1 : most));
    return targets;
  }

  // The listed solutions, if they are not all, share most of their digits, and so may all have a
  // part that no clue can settle. Then a target comes from a random search.
  std::optional<Grid> RandomTarget() {
    constexpr uint64_t kBudget = 2000;
    std::optional<Grid> target;
    if (drawn_ == solutions_.size() || Shortening(problem_) > 1) return target;
    if (!has_more_) {
      std::swap(solutions_[drawn_],
                solutions_[drawn_ + random_.Below(static_cast<int>(solutions_.size() - drawn_))]);
      return solutions_[drawn_++];
    }
    const Question question = {.topology = problem_.topology.get(),
                               .givens = &problem_.givens,
                               .limit = 1,
                               .solutions_wanted = 1,
                               .budget = kBudget};
    FixedSearch(&random_).AnswerOne(question, context_, [&](const Grid& grid) { target = grid; });
    return target;
  }

  bool has_any() const { return best_.has_value(); }

  void Try(const Grid& target, std::span<const Addition> offers) {
    SelectAdditions(problem_, target, offers, solutions_, engine_, context_, best_);
  }

  bool CanImproveOn(int cost) const {
    return !context_.ShouldStop() && (!best_ || best_->cost > cost);
  }

  std::optional<SoundProblem> Best() && {
    if (!best_) return std::nullopt;
    best_->result.is_incomplete = context_.ShouldStop();
    return std::move(best_->result);
  }

 private:
  const Problem& problem_;
  Context context_;
  GeneralEngine engine_;
  std::vector<Grid> solutions_;
  bool has_more_;
  Random random_{0, 0};
  size_t drawn_ = 0;
  std::optional<Selection> best_;
};

}  // namespace

std::optional<SoundProblem> AddGivens(const Problem& problem, const std::optional<Grid>& target,
                                      v1::Symmetry symmetry, const Context& context) {
  AdditionSearch search(problem, context);
  const std::vector<Addition> offers = OfferGivens(problem, symmetry);
  for (const Grid& each :
       target ? std::vector{*target} : search.Targets(offers, kMostTargetsForGivens)) {
    if (search.CanImproveOn(0)) search.Try(each, offers);
  }
  return std::move(search).Best();
}

std::optional<SoundProblem> AddPlannedClues(const Problem& problem,
                                            const std::optional<Grid>& target,
                                            std::span<const CluePlan> plans,
                                            const Context& context) {
  AdditionSearch search(problem, context);
  const auto try_target = [&](const std::optional<Grid>& each) {
    if (each && search.CanImproveOn(1))
      search.Try(*each, OfferClues(problem, *each, plans, context));
  };
  if (target) {
    try_target(target);
  } else {
    for (int i = 0; search.CanImproveOn(1) &&
                    i < (search.has_any() ? kMostTargetsForClues : kMostRandomTargets);
         ++i)
      try_target(search.RandomTarget());
    std::ranges::for_each(
        search.Targets(OfferGivens(problem, v1::SYMMETRY_NONE), kMostTargetsForClues), try_target);
  }
  return std::move(search).Best();
}

}  // namespace nonet
