// The added clues must include a cell in which each other solution differs from the
// target. That is a hitting set, whose sets the engine supplies as they are needed.

#include "generator/repair/addition.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "generator/grids/symmetry.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/dispatch/variations.h"
#include "solver/general/general_engine.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"
#include "solver/search/search_result.h"

namespace nonet {
namespace {

constexpr uint64_t kListedSolutions = 1000;
constexpr size_t kMostTargets = 16;
constexpr int kNodesForTarget = 4000;
constexpr int kQuestionsForTarget = 200;
constexpr uint64_t kQuestionBudget = 20'000;

// In a grid of more cells, each solution may take a hard search of its own.
constexpr int kMostCellsForLongSearch = 16 * 16;
constexpr int kShortening = 16;

int Shortening(const Problem& problem) {
  return problem.givens.cell_count() > kMostCellsForLongSearch ? kShortening : 1;
}

// A set of clues that are added together.
struct Choice {
  std::vector<Cell> cells;
  int cost;
};

// Among equals, a clue opposite a given is likeliest to be the one that was lost.
std::vector<Choice> ChoicesFor(const Problem& problem, v1::Symmetry symmetry) {
  const Grid& givens = problem.givens;
  constexpr int kClueCost = 1000;
  std::vector<Choice> choices;
  for (const Orbit& orbit : OrbitsOf(symmetry, problem.topology->geometry())) {
    Choice choice = {.cells = {}, .cost = 0};
    for (const Cell cell : orbit) {
      if (givens[cell]) continue;
      choice.cells.push_back(cell);
      choice.cost += kClueCost - (givens[Cell(givens.cell_count() - 1 - cell.index())] ? 1 : 0);
    }
    if (!choice.cells.empty()) choices.push_back(choice);
  }
  return choices;
}

// `Choices` is a set of them, each under the index of a cell.
template <typename Choices>
class HittingSearch {
 public:
  struct Selection {
    Choices chosen;
    int cost = std::numeric_limits<int>::max();
  };

  HittingSearch(const Problem& problem, std::span<const Choice> choices, const Grid& target,
                std::span<const Grid> solutions, GeneralEngine& engine, const Context& context)
      : problem_(problem), choices_(choices), target_(target), engine_(engine), context_(context) {
    for (const Grid& solution : solutions) Learn(solution);
    std::ranges::stable_sort(sets_, {}, &Choices::size);
  }

  // Takes whatever hits most, and then drops what has become needless.
  Selection Greedy() {
    Choices chosen;
    const Choices all = Choices::Below(static_cast<int>(choices_.size()));
    while (chosen != all && !context_.ShouldStop() &&
           (FirstMissed(chosen, 0) < sets_.size() || !Proves(chosen))) {
      chosen.Insert(MostHitting(chosen, all));
    }
    for (const Cell choice : chosen) {
      if (FirstMissed(chosen.Without(choice), 0) == sets_.size() && Proves(chosen.Without(choice)))
        chosen.Erase(choice);
    }
    Selection plan = {.chosen = chosen, .cost = 0};
    for (const Cell choice : chosen) plan.cost += choices_[choice.index()].cost;
    return plan;
  }

  // Replaces `best` with any cheaper plan that it finds, and returns whether it did.
  bool Improve(Selection& best) {
    const int before = best.cost;
    questions_ = 0;
    Branch({.chosen = {}, .cost = 0}, {}, 0, best);
    return best.cost < before;
  }

  Grid GivensWith(const Choices& chosen) const {
    Grid givens = problem_.givens;
    for (const Cell choice : chosen) {
      for (const Cell cell : choices_[choice.index()].cells)
        givens.Set(cell, target_.DigitAt(cell));
    }
    return givens;
  }

 private:
  void Learn(const Grid& solution) {
    Choices set;
    for (int i = 0; i < std::ssize(choices_); ++i) {
      const auto differs = [&](Cell cell) { return solution[cell] != target_[cell]; };
      if (std::ranges::any_of(choices_[i].cells, differs)) set.Insert(Cell(i));
    }
    if (!set.empty()) sets_.push_back(set);
  }

  bool Proves(const Choices& chosen) {
    ++questions_;
    const Grid givens = GivensWith(chosen);
    const Question question = {.topology = problem_.topology.get(),
                               .givens = &givens,
                               .solutions_wanted = 2,
                               .budget = kQuestionBudget,
                               .known = &target_,
                               .is_related = true};
    const Answer answer =
        engine_.AnswerOne(question, context_, [&](const Grid& solution) { Learn(solution); });
    return answer.is_settled() && answer.solutions == 1;
  }

  size_t FirstMissed(const Choices& chosen, size_t from) const {
    while (from < sets_.size() && sets_[from].Intersects(chosen)) ++from;
    return from;
  }

  Cell MostHitting(const Choices& chosen, const Choices& all) const {
    VectorBy<Cell, int> hits(choices_.size());
    for (const Choices& set : sets_) {
      if (set.Intersects(chosen)) continue;
      for (const Cell choice : set) ++hits[choice];
    }
    Cell best = (all - chosen).first();
    for (const Cell choice : all - chosen) {
      if (hits[choice] * choices_[best.index()].cost > hits[best] * choices_[choice.index()].cost)
        best = choice;
    }
    return best;
  }

  void Branch(const Selection& plan, Choices banned, size_t from, Selection& best) {
    if (++nodes_ > kNodesForTarget || questions_ > kQuestionsForTarget / Shortening(problem_))
      return;
    from = FirstMissed(plan.chosen, from);
    if (from == sets_.size() && Proves(plan.chosen)) best = plan;
    if (from == sets_.size()) return;
    for (const Cell choice : sets_[from] - banned) {
      const Selection next = {.chosen = plan.chosen | Choices{choice},
                              .cost = plan.cost + choices_[choice.index()].cost};
      if (next.cost < best.cost) Branch(next, banned, from + 1, best);
      banned.Insert(choice);
    }
  }

  const Problem& problem_;
  std::span<const Choice> choices_;
  const Grid& target_;
  GeneralEngine& engine_;
  const Context& context_;
  std::vector<Choices> sets_;
  int nodes_ = 0;
  int questions_ = 0;
};

// The givens with the cheapest choices that were found to single out one of the targets.
template <typename Choices>
std::optional<Grid> AddFewest(const Problem& problem, std::span<const Choice> choices,
                              std::span<const Grid> targets, std::span<const Grid> solutions,
                              GeneralEngine& engine, const Context& context) {
  typename HittingSearch<Choices>::Selection best;
  std::optional<Grid> repaired;
  for (const Grid& target : targets) {
    HittingSearch<Choices> search(problem, choices, target, solutions, engine, context);
    const auto greedy = search.Greedy();
    const bool is_better = greedy.cost < best.cost;
    if (is_better) best = greedy;
    if (search.Improve(best) || is_better) repaired = search.GivensWith(best.chosen);
  }
  return repaired;
}

// First come the solutions that one choice sets apart from the most others.
void SortByIsolation(std::vector<Grid>& solutions, std::span<const Choice> choices) {
  std::vector<std::pair<std::pair<int, int>, size_t>> ranks;
  ranks.reserve(solutions.size());
  for (size_t i = 0; i < solutions.size(); ++i) ranks.push_back({{kListedSolutions, 0}, i});
  for (const Choice& choice : choices) {
    std::vector<int> keys;
    absl::flat_hash_map<int, int> counts;
    for (const Grid& solution : solutions) {
      int key = 0;
      for (const Cell cell : choice.cells) key = key * kMaxSize + solution.DigitAt(cell).index();
      ++counts[keys.emplace_back(key)];
    }
    for (auto& [rank, i] : ranks) rank = std::min(rank, {counts[keys[i]], choice.cost});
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

}  // namespace

absl::StatusOr<Grid> AddClues(const Problem& problem, const std::optional<Grid>& target,
                              v1::Symmetry symmetry, const Context& context) {
  if (context.ShouldStop()) return absl::DeadlineExceededError("the search was stopped");
  const Context alone = context.WithThreads(1);  // So that the result is always the same.
  std::vector<Grid> solutions;
  const Question question = {.topology = problem.topology.get(),
                             .givens = &problem.givens,
                             .limit = kListedSolutions / Shortening(problem),
                             .solutions_wanted = kListedSolutions,
                             .budget = context.budget.value_or(kUnlimited)};
  GeneralEngine engine;
  const Answer answer =
      engine.AnswerOne(question, alone, [&](const Grid& grid) { solutions.push_back(grid); });
  const std::vector<Choice> choices = ChoicesFor(problem, symmetry);

  std::vector<Grid> targets;
  if (target) {
    targets = {*target};
  } else {
    if (answer.ending == Ending::kReachedLimit && problem.topology->is_classic())
      targets = SolutionsOfOneClue(problem, alone);
    SortByIsolation(solutions, choices);
    targets.insert(targets.end(), solutions.begin(), solutions.end());
    // Questions about large grids are slow.
    targets.resize(
        std::min(targets.size(), problem.givens.cell_count() > kClassicCells ? 1 : kMostTargets));
  }

  const auto add_fewest = choices.size() <= kClassicCells ? AddFewest<BitSet<Cell, kClassicCells>>
                                                          : AddFewest<BitSet<Cell, kMaxCells>>;
  const std::optional<Grid> repaired =
      add_fewest(problem, choices, targets, solutions, engine, alone);
  if (!repaired || context.ShouldStop())
    return absl::DeadlineExceededError("the search was stopped");
  return *repaired;
}

}  // namespace nonet
