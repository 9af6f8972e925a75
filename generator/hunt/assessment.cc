#include "generator/hunt/assessment.h"

#include <algorithm>

#include "absl/status/statusor.h"
#include "generator/draft.h"
#include "generator/order/aim.h"
#include "generator/order/recipe.h"
#include "grader/full_grade.h"
#include "grader/grader.h"
#include "grader/rating/scale.h"
#include "grader/rating/walk.h"
#include "grader/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {
namespace {

using Fault = Assessment::Fault;

// At every look at the board, several cells can be filled.
bool IsRoomy(const Walk& walk, int size) {
  return std::ranges::all_of(walk.turns, [&](const Walk::Turn& turn) {
    return turn.fillable >= std::min(size / 3 + 1, turn.open_cells);
  });
}

Assessment AssessWalk(const Walk& walk, const Aim& aim, int size) {
  const Rating rating = walk.rating.value;
  const bool may_be_unfinished = aim.highest == kNoCeiling && !aim.needs_exact_rating;
  if (rating > aim.highest || (walk.rating.is_lower_bound && !may_be_unfinished)) {
    return {.fault = Fault::kTooHard, .distance = walk.unsolved.size(), .stuck = walk.unsolved};
  }
  if (rating < aim.lowest)
    return {.fault = Fault::kTooEasy, .distance = aim.lowest.tenths - rating.tenths};
  int missing = 0;
  Rating hardest;
  for (const v1::Technique technique : aim.required) {
    missing += walk.uses[technique].count == 0 ? 1 : 0;
    hardest = std::max(hardest, walk.uses[technique].hardest);
  }
  if (missing > 0 || (aim.forbids_harder && hardest < rating) ||
      (aim.is_roomy && !IsRoomy(walk, size))) {
    return {.fault = Fault::kWrongSteps, .distance = missing};
  }
  return {};
}

}  // namespace

Assessment Assess(Draft& draft, const Recipe& recipe, const Aim& aim, const Context& context) {
  const int clues = draft.problem.givens.CountFilled();
  const int surplus = std::max(clues - recipe.max_clues, recipe.min_clues - clues);
  if (surplus > 0) return {.fault = Fault::kWrongClues, .distance = surplus};
  if (!aim.needs_grade()) return {};

  // The budget is always the default, so that it cannot change which puzzle a seed gives.
  WorkMeter meter(kDefaultGradeBudget, context);
  const absl::StatusOr<Walk> walk = WalkThrough(draft.problem, draft.solution, aim.highest, meter);
  if (!walk.ok() || meter.was_stopped()) return {.fault = Fault::kWrongSteps};
  if (const Assessment assessment = AssessWalk(*walk, aim, draft.solution.size());
      assessment.fault != Fault::kNone)
    return assessment;

  draft.grade = CompleteGrade(draft.problem, draft.solution, *walk, /*level_only=*/false,
                              kDefaultGradeBudget, context);
  const bool has_level = draft.grade && !draft.grade->level_is_lower_bound() &&
                         (aim.level == v1::LEVEL_UNSPECIFIED || aim.level == draft.grade->level());
  return {.fault = has_level ? Fault::kNone : Fault::kWrongSteps};
}

bool ProvesUniqueness(const Aim& aim) {
  return aim.highest < RatingOf({.technique = v1::TECHNIQUE_UNIQUE_RECTANGLE});
}

}  // namespace nonet
