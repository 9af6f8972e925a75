#include "grader/grader.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "grader/guessing/backdoor.h"
#include "grader/guessing/guess_depth.h"
#include "grader/rating/effort.h"
#include "grader/rating/scale.h"
#include "grader/rating/walk.h"
#include "grader/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "solver/threads.h"

namespace nonet {
namespace {

void WriteTechniques(const Walk& walk, v1::Grade& grade) {
  std::vector<int> used;
  for (int technique = 0; technique < std::ssize(walk.uses); ++technique) {
    if (walk.uses[technique].count > 0) used.push_back(technique);
  }
  std::ranges::stable_sort(used, {}, [&](int technique) { return walk.uses[technique].hardest; });
  for (const int technique : used) {
    v1::TechniqueUse& use = *grade.add_techniques();
    use.set_technique(static_cast<v1::Technique>(technique));
    use.set_count(walk.uses[technique].count);
  }
}

absl::Status GradeUnique(v1::Puzzle& puzzle, const GradeOptions& options, const Context& context) {
  Problem problem;
  Grid solution;
  if (absl::Status status = ToProblem(puzzle, problem); !status.ok()) return status;
  if (absl::Status status = solution.Parse(puzzle.solution(), problem.givens.size());
      !status.ok()) {
    return status;
  }

  const uint64_t budget = context.budget.value_or(kDefaultGradeBudget);
  WorkMeter rating_meter(budget, context);
  // Beyond the classic grid these two grow fast and say little, so they get less.
  const uint64_t guessing_budget = problem.topology->is_classic() ? budget : budget / 100;
  WorkMeter depth_meter(guessing_budget, context);
  WorkMeter guesses_meter(options.level_only ? 0 : guessing_budget, context);
  const absl::StatusOr<Walk> walked = WalkThrough(
      problem, solution, options.level_only ? HighestRatingOf(v1::LEVEL_VERY_HARD) : kNoCeiling,
      rating_meter);
  if (!walked.ok()) return walked.status();
  const Walk& walk = *walked;

  // An easy walk without cages used nothing but singles.
  const bool needs_only_singles = !walk.rating.is_lower_bound &&
                                  LevelOf(walk.rating.value) == v1::LEVEL_EASY &&
                                  problem.topology->cages().empty();
  const Measured<int> depth =
      needs_only_singles
          ? Measured<int>{.value = 0}
          : GuessDepth(problem, solution, options.level_only ? 1 : kMaxSize, depth_meter);
  const Measured<int> guesses =
      depth.value == 0 ? depth : BackdoorSize(problem, solution, guesses_meter);
  // A grade that depended on the clock would not be a property of the puzzle.
  if (rating_meter.was_stopped() || depth_meter.was_stopped() || guesses_meter.was_stopped()) {
    return absl::OkStatus();
  }

  v1::Grade& grade = *puzzle.mutable_grade();
  const bool nests_guesses = problem.topology->is_classic() && depth.value >= 2;
  grade.set_level(nests_guesses ? v1::LEVEL_EVIL : LevelOf(walk.rating.value));
  const bool may_nest = problem.topology->is_classic() && depth.is_lower_bound;
  grade.set_level_is_lower_bound((walk.rating.is_lower_bound || may_nest) &&
                                 grade.level() != v1::LEVEL_EVIL);
  grade.set_rating(walk.rating.value.value());
  grade.set_rating_is_lower_bound(walk.rating.is_lower_bound);
  grade.set_guess_depth(depth.value);
  grade.set_guess_depth_is_lower_bound(depth.is_lower_bound);
  grade.set_guesses(guesses.value);
  grade.set_guesses_is_lower_bound(guesses.is_lower_bound);
  if (!walk.rating.is_lower_bound && !options.level_only) grade.set_effort(EffortOf(walk));
  WriteTechniques(walk, grade);
  grade.set_grader_version(kGraderVersion);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::Puzzle> Grade(v1::Puzzle puzzle, const GradeOptions& options,
                                 const Context& context) {
  absl::Status status = GradeBatch({&puzzle, 1}, options, context).front();
  if (!status.ok()) return status;
  return puzzle;
}

std::vector<absl::Status> GradeBatch(std::span<v1::Puzzle> puzzles, const GradeOptions& options,
                                     const Context& context) {
  std::vector<absl::Status> statuses = CheckBatch(puzzles, {}, context.WithBudget(std::nullopt));
  ShareJobs(puzzles.size(), context, [&](Tickets& tickets) {
    while (const std::optional<size_t> i = tickets.Take()) {
      v1::Puzzle& puzzle = puzzles[*i];
      puzzle.clear_grade();
      if (statuses[*i].ok() && puzzle.uniqueness().verdict() == v1::VERDICT_UNIQUE &&
          !context.ShouldStop()) {
        statuses[*i] = GradeUnique(puzzle, options, context);
      }
    }
  });
  return statuses;
}

}  // namespace nonet
