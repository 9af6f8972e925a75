#include "generator/any_kind.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "generator/cages.h"
#include "generator/dig.h"
#include "generator/fixed_search.h"
#include "generator/random.h"
#include "generator/recipe.h"
#include "generator/regions.h"
#include "generator/symmetry.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/general/general_engine.h"
#include "solver/search/engine.h"

namespace nonet {
namespace {

constexpr int kJigsawAttempts = 400;
constexpr int kWildAttempts = 50;
constexpr uint64_t kWildFillBudget = 200;
constexpr uint64_t kFillBudget = 1'000'000;

// How uniqueness is decided. Up to 9x9 every question is answered, so any
// engine would do. Beyond, a budget keeps both making and solving the puzzle
// quick, and so the search must be the fixed one.
struct Judge {
  explicit Judge(int size) {
    if (size <= kClassicSize) {
      engine = std::make_unique<GeneralEngine>();
    } else {
      engine = std::make_unique<FixedSearch>();
      budget = size <= 16 ? 20 : 2;
    }
  }

  std::unique_ptr<Engine> engine;
  uint64_t budget = kUnlimited;
};

// The cells between the windows form further groups that hold every digit once.
// That follows from the rules, but a search gets lost unless it is told.
Filling FillWithin(Rules rules, uint64_t budget, Random& random, const Context& context) {
  if (rules.windows) {
    const int period = BoxShapeFor(rules.size)->width + 1;
    const auto stripe = [&](int line) { return line % period == 0 ? 0 : 1 + line / period; };
    rules.cages.resize(rules.size);
    for (int cell = 0; cell < rules.size * rules.size; ++cell) {
      const int group = stripe(cell / rules.size) * (period - 1) + stripe(cell % rules.size);
      rules.cages[group].cells.emplace_back(cell);
    }
  }
  return FillGrid(*Topology::Create(std::move(rules)).value(), budget, random, context);
}

Filling FillJigsaw(Rules& rules, Random& random, const Context& context) {
  const int size = rules.size;
  for (int attempt = 0; attempt < kJigsawAttempts && !context.ShouldStop(); ++attempt) {
    const bool starts_wild = size <= kClassicSize && attempt < kWildAttempts;
    rules.regions = PlainRegions(size, random);
    if (starts_wild) ReshapeRegions(size, nullptr, random, rules.regions);
    const uint64_t budget = starts_wild ? kWildFillBudget : kFillBudget / kJigsawAttempts;
    Filling filling = FillWithin(rules, budget, random, context);
    if (!filling.grid) continue;
    if (!starts_wild) ReshapeRegions(size, &*filling.grid, random, rules.regions);
    // Tight rules leave little room to reshape, so the standard falls as attempts fail.
    const int most_rectangles = std::min(size - 1, size / 5 + attempt / 25);
    if (CountRectangles(rules.regions, size) <= most_rectangles) return filling;
  }
  return {};
}

absl::StatusOr<Made> MakeSolution(const Recipe& recipe, Random& random, const Context& context) {
  Rules rules = recipe.rules;
  const int size = rules.size;
  const Filling filling = recipe.is_jigsaw ? FillJigsaw(rules, random, context)
                                           : FillWithin(rules, kFillBudget, random, context);
  if (filling.grid) return Made{.rules = rules, .givens = Grid(size), .solution = *filling.grid};
  return absl::NotFoundError(
      filling.is_impossible
          ? absl::StrFormat("no %dx%d grid can obey these rules together", size, size)
          : absl::StrFormat("a bounded search found no %dx%d grid that obeys these rules "
                            "together; there may be none",
                            size, size));
}

void DigClues(const Recipe& recipe, const Judge& judge, Random& random, const Context& context,
              Made& made) {
  const std::shared_ptr<const Topology> topology = Topology::Create(made.rules).value();
  Dig dig;
  dig.Start(*topology, made.solution, recipe.orbits, judge.budget, random);
  while (const Question* const question = dig.Ask()) {
    dig.OnAnswer(judge.engine->AnswerOne(*question, context));
  }
  made.givens = dig.givens();
}

void AddCages(const Judge& judge, Random& random, const Context& context, Made& made) {
  made.rules.cages = MakeCages(made.solution, random, [&](const std::vector<Cage>& cages) {
    if (context.ShouldStop()) return false;
    Rules rules = made.rules;
    rules.cages = cages;
    const std::shared_ptr<const Topology> topology = Topology::Create(std::move(rules)).value();
    const Question question = {
        .topology = topology.get(), .givens = &made.givens, .budget = judge.budget};
    return judge.engine->AnswerOne(question, context).ending == Ending::kCountedAll;
  });
}

// Large orbits go first, so that small ones can make up the count.
absl::Status RevealClues(const Recipe& recipe, Random& random, Made& made) {
  std::vector<Orbit> orbits = recipe.orbits;
  random.Shuffle(orbits);
  int clues = 0;
  std::ranges::stable_sort(orbits, std::greater(), &Orbit::size);
  for (const Orbit& orbit : orbits) {
    if (clues >= recipe.min_clues || clues + orbit.size() > recipe.max_clues) continue;
    for (const Cell cell : orbit) made.givens.Set(cell, made.solution.DigitAt(cell));
    clues += orbit.size();
  }
  if (clues >= recipe.min_clues) return absl::OkStatus();
  return absl::InvalidArgumentError("this symmetry allows no such number of clues");
}

}  // namespace

absl::StatusOr<Made> MakeAnyKind(const Recipe& recipe, Random& random, const Context& context) {
  absl::StatusOr<Made> made = MakeSolution(recipe, random, context);
  if (!made.ok()) return made;
  const Judge judge(recipe.rules.size);
  if (!recipe.is_killer) {
    DigClues(recipe, judge, random, context, *made);
    return made;
  }
  AddCages(judge, random, context, *made);
  if (absl::Status status = RevealClues(recipe, random, *made); !status.ok()) return status;
  return made;
}

}  // namespace nonet
