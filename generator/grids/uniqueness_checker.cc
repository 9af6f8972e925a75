#include "generator/grids/uniqueness_checker.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "generator/grids/fixed_search.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/dispatch/variations.h"
#include "solver/general/general_engine.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"
#include "solver/search/search_result.h"

namespace nonet {

UniquenessChecker::UniquenessChecker(int size, const Context& context)
    : context_(context.WithThreads(1).WithBudget(std::nullopt)) {
  if (size > kClassicSize) budget_ = size <= 16 ? 20 : 2;
}

std::unique_ptr<Engine> UniquenessChecker::EngineFor(const Topology& topology) const {
  if (budget_ != kUnlimited) return std::make_unique<FixedSearch>();
  if (topology.is_classic())
    return std::make_unique<ClassicEngine>(ClassicEngine::Create().value());
  return std::make_unique<GeneralEngine>();
}

Answer UniquenessChecker::Ask(const Question& question) const {
  return EngineFor(*question.topology)->AnswerOne(question, context_);
}

std::vector<SearchResult> UniquenessChecker::Count(const Problem& problem,
                                                   std::span<const Grid> givens,
                                                   uint64_t limit) const {
  if (budget_ == kUnlimited) {
    const auto vary = [&](size_t index, Grid& grid) { grid.CopyFrom(givens[index]); };
    return CheckVariations(problem, givens.size(), vary, context_, limit).value();
  }
  std::vector<SearchResult> all(givens.size());
  for (size_t i = 0; i < givens.size(); ++i) {
    const Question question = {.topology = problem.topology.get(),
                               .givens = &givens[i],
                               .limit = limit,
                               .solutions_wanted = 1,
                               .budget = budget_};
    all[i].answer = FixedSearch().AnswerOne(
        question, context_, [&](const Grid& solution) { all[i].solutions[0] = solution; });
  }
  return all;
}

}  // namespace nonet
