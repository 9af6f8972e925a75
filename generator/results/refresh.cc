#include "generator/results/refresh.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "generator/generator.h"
#include "generator/identity/identity.h"
#include "generator/results/figures.h"
#include "generator/results/restore.h"
#include "grader/grader.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/search/threads.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "solver/verification.h"
#include "solver/verify/clashes.h"

namespace nonet {
namespace {

bool AreEqual(const google::protobuf::MessageLite& one,
              const google::protobuf::MessageLite& other) {
  return one.SerializeAsString() == other.SerializeAsString();
}

// These cannot be verified, or would cost too much to make again.
void DropHistory(v1::Puzzle& puzzle) {
  puzzle.clear_origin();
  puzzle.clear_repair();
  puzzle.clear_search_stats();
  puzzle.clear_steps();
}

// Asks what the record has answers for.
absl::StatusOr<v1::Puzzle> CheckAgain(const v1::Puzzle& stored, const Context& context) {
  v1::Puzzle puzzle = ProblemPartOf(stored);
  CopyUnread(stored, puzzle);
  puzzle.set_solution(stored.solution());
  *puzzle.mutable_uniqueness() = stored.uniqueness();
  CheckOptions options = {.minimality = stored.has_minimality(),
                          .candidates = stored.has_candidates(),
                          .why = stored.has_conflict(),
                          .estimate = stored.has_solution_estimate()};
  if (stored.has_solution_count())
    options.count_limit = std::max<uint64_t>(1, stored.solution_count().count());
  return Check(std::move(puzzle), options, context);
}

bool IsSolutionOf(const v1::Puzzle& puzzle, std::string_view symbols) {
  Problem problem;
  Grid grid;
  return ToProblem(puzzle, problem).ok() &&
         grid.Parse(symbols, problem.topology->geometry()).ok() &&
         IsSolution(*problem.topology, problem.givens, grid);
}

bool VerdictHolds(const v1::Puzzle& stored, const v1::Puzzle& fresh) {
  const v1::Uniqueness& then = stored.uniqueness();
  const v1::Uniqueness& now = fresh.uniqueness();
  if (!IsSettled(then.verdict()) || !IsSettled(now.verdict())) return true;
  return then.verdict() == now.verdict() &&
         (stored.solution().empty() || stored.solution() == fresh.solution()) &&
         (then.other_solution().empty() || then.verdict() == v1::VERDICT_PARTLY_READ ||
          IsSolutionOf(stored, then.other_solution())) &&
         (then.clashing_cells().empty() ||
          std::ranges::equal(then.clashing_cells(), now.clashing_cells()));
}

// Steps that touch a given, or go against the solution, were found for another puzzle.
bool StepsFit(const v1::Puzzle& stored, const v1::Puzzle& fresh) {
  const auto fits = [&](const v1::Candidate& move, bool is_placed) {
    const auto cell = static_cast<size_t>(move.cell());
    if (cell >= fresh.solution().size() || move.digit() < 1 || move.digit() > kMaxSize)
      return false;
    const bool is_given =
        cell < stored.givens().size() && stored.givens()[cell] == fresh.solution()[cell];
    return !is_given &&
           (fresh.solution()[cell] == SymbolOf(DigitFromNumber(move.digit()))) == is_placed;
  };
  return std::ranges::all_of(stored.steps(), [&](const v1::Step& step) {
    return std::ranges::all_of(step.placements(),
                               [&](const auto& move) { return fits(move, true); }) &&
           std::ranges::all_of(step.eliminations(),
                               [&](const auto& move) { return fits(move, false); });
  });
}

// Each of these returns whether the stored result held.

bool RefreshVerdict(const v1::Puzzle& fresh, v1::Puzzle& puzzle) {
  if (VerdictHolds(puzzle, fresh)) return true;
  *puzzle.mutable_uniqueness() = fresh.uniqueness();
  puzzle.set_solution(fresh.solution());
  return false;
}

bool RefreshCount(const v1::Puzzle& fresh, v1::Puzzle& puzzle) {
  if (!puzzle.has_solution_count()) return true;
  if (fresh.has_solution_count() &&
      !FigureOf(puzzle.solution_count()).Contradicts(FigureOf(fresh.solution_count())) &&
      (puzzle.solution_count().is_lower_bound() || !fresh.solution_count().is_lower_bound() ||
       fresh.solution_count().count() < puzzle.solution_count().count()))
    return true;
  fresh.has_solution_count() ? puzzle.mutable_solution_count()->CopyFrom(fresh.solution_count())
                             : puzzle.clear_solution_count();
  return false;
}

// Another release may sample differently, so only intervals that do not meet show an edit.
bool RefreshEstimate(v1::Puzzle& fresh, v1::Puzzle& puzzle) {
  if (!puzzle.has_solution_estimate()) return true;
  const auto lies_above = [](const v1::SolutionEstimate& one, const v1::SolutionEstimate& other) {
    return other.has_high() &&
           one.low() * std::pow(10.0, static_cast<double>(one.exponent()) - other.exponent()) >
               other.high();
  };
  const bool holds = fresh.has_solution_estimate() &&
                     !lies_above(puzzle.solution_estimate(), fresh.solution_estimate()) &&
                     !lies_above(fresh.solution_estimate(), puzzle.solution_estimate());
  if (!holds || fresh.solution_estimate().has_high())
    puzzle.set_allocated_solution_estimate(fresh.release_solution_estimate());
  return holds;
}

// For a list that says whether it is complete. `fresh` is null if the puzzle has no such list.
template <typename List>
bool ListHolds(const List& stored, const List* fresh) {
  return fresh != nullptr &&
         (stored.is_incomplete() || fresh->is_incomplete() || AreEqual(stored, *fresh));
}

bool RefreshLists(v1::Puzzle& fresh, v1::Puzzle& puzzle) {
  const bool minimality_holds =
      !puzzle.has_minimality() ||
      ListHolds(puzzle.minimality(), fresh.has_minimality() ? &fresh.minimality() : nullptr);
  const bool candidates_hold =
      !puzzle.has_candidates() ||
      ListHolds(puzzle.candidates(), fresh.has_candidates() ? &fresh.candidates() : nullptr);
  if (!minimality_holds) puzzle.set_allocated_minimality(fresh.release_minimality());
  if (!candidates_hold) puzzle.set_allocated_candidates(fresh.release_candidates());
  const bool conflict_holds =
      !puzzle.has_conflict() ||
      ListHolds(puzzle.conflict(), fresh.has_conflict() ? &fresh.conflict() : nullptr);
  // Nothing vouches for a stored one that is incomplete.
  if (puzzle.has_conflict()) puzzle.set_allocated_conflict(fresh.release_conflict());
  return minimality_holds && candidates_hold && conflict_holds;
}

// Another release may weigh the same solve differently, so only its figures must agree.
bool GradeHolds(const v1::Grade& stored, const v1::Grade& fresh) {
  if (Contradicts(stored, fresh)) return false;
  return stored.grader_version() != fresh.grader_version() || !stored.has_effort() ||
         !fresh.has_effort() ||
         (stored.effort() == fresh.effort() &&
          std::ranges::equal(stored.techniques(), fresh.techniques(), AreEqual));
}

absl::StatusOr<bool> RefreshGrade(const v1::Puzzle& checked, const Context& context,
                                  v1::Puzzle& puzzle) {
  const v1::Grade stored = puzzle.grade();
  absl::StatusOr<v1::Puzzle> graded = Grade(checked, {.level_only = !stored.has_effort()}, context);
  if (graded.ok() && graded->grade().rating_is_lower_bound() && !stored.has_effort() &&
      graded->grade().rating() < stored.rating())
    graded = Grade(checked, {}, context);
  if (context.ShouldStop())
    return absl::DeadlineExceededError("stopped before the grade was verified");
  if (graded.ok() && graded->has_grade() && GradeHolds(stored, graded->grade())) return true;
  puzzle.set_allocated_grade(graded.ok() ? graded->release_grade() : nullptr);
  return stored.grader_version() != kGraderVersion;
}

// Returns whether they all held. The grade is verified only if `verifies_grade`, or another result
// is wrong.
absl::StatusOr<bool> RefreshResults(bool verifies_grade, const RefreshOptions& options,
                                    const Context& context, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(v1::Puzzle fresh, CheckAgain(puzzle, context));
  const v1::Verdict verdict = fresh.uniqueness().verdict();
  if (context.ShouldStop())
    return absl::DeadlineExceededError("stopped before the results were verified");
  if (!IsSettled(verdict)) return true;
  if (puzzle.has_verification()) {
    absl::StatusOr<v1::Puzzle> verified = Verify(puzzle, context);
    puzzle.set_allocated_verification(verified.ok() ? verified->release_verification() : nullptr);
  }
  bool holds = StepsFit(puzzle, fresh);
  holds &= RefreshVerdict(fresh, puzzle);
  holds &= RefreshCount(fresh, puzzle);
  holds &= RefreshEstimate(fresh, puzzle);
  holds &= RefreshLists(fresh, puzzle);
  if (verdict != v1::VERDICT_UNIQUE || (options.will_regrade && !holds)) {
    puzzle.clear_grade();
  } else if (puzzle.has_grade() && !options.will_regrade && (verifies_grade || !holds)) {
    NONET_ASSIGN_OR_RETURN(const bool grade_holds, RefreshGrade(fresh, context, puzzle));
    holds &= grade_holds;
  }
  return holds;
}

// Tells a puzzle that was given an id of the same form as Nonet's from one that was edited, by
// making it again. If that fails or takes many tries, only the form of a random UUID counts as the
// user's.
bool HasOwnId(const v1::Puzzle& puzzle, const Context& context) {
  if (puzzle.id_is_generated()) return false;
  const absl::StatusOr<v1::Puzzle> made = Regenerate(puzzle.origin(), context, /*briefly=*/true);
  if (made.ok()) return AreEqual(ProblemPartOf(*made), ProblemPartOf(puzzle));
  return puzzle.id()[12] == '4' && absl::StrContains("89ab", puzzle.id()[16]);
}

absl::Status RefreshAll(const RefreshOptions& options, const Context& context, v1::Puzzle& puzzle) {
  const bool is_generated = HasGeneratedId(puzzle);
  std::string id;
  if (is_generated) {
    NONET_ASSIGN_OR_RETURN(id, IdOf(puzzle, context));
  }
  // No disguise changes an id or a grade, though it does change the other results.
  const bool id_fits = is_generated && id == puzzle.id();
  bool holds = true;
  if (HasStoredResults(puzzle)) {
    NONET_ASSIGN_OR_RETURN(holds, RefreshResults(!id_fits, options, context, puzzle));
  }
  if (holds && (id_fits || !is_generated)) return absl::OkStatus();
  if (holds && HasOwnId(puzzle, context) && !context.ShouldStop()) {
    puzzle.set_id_is_generated(false);
    return absl::OkStatus();
  }
  if (context.ShouldStop())
    return absl::DeadlineExceededError("stopped before the id was verified");
  if (is_generated) {
    puzzle.set_id(id);
    puzzle.set_id_is_generated(true);
  }
  if (options.will_regrade) puzzle.clear_grade();
  DropHistory(puzzle);
  return absl::OkStatus();
}

bool NeedsRefreshing(const v1::Puzzle& puzzle) {
  return HasStoredResults(puzzle) || HasGeneratedId(puzzle);
}

}  // namespace

absl::Status Refresh(v1::Puzzle& puzzle, const RefreshOptions& options, const Context& context) {
  if (!NeedsRefreshing(puzzle)) return absl::OkStatus();
  const absl::Status status = RefreshAll(options, context.WithBudget(std::nullopt), puzzle);
  if (absl::IsDeadlineExceeded(status)) DropStoredResults(puzzle);
  return status;
}

std::vector<absl::Status> RefreshBatch(std::span<v1::Puzzle> puzzles, const RefreshOptions& options,
                                       const Context& context) {
  std::vector<absl::Status> statuses(puzzles.size());
  if (std::ranges::none_of(puzzles, NeedsRefreshing)) return statuses;
  ShareJobs(puzzles.size(), context, [&](JobQueue& queue) {
    while (const std::optional<size_t> i = queue.Take())
      statuses[*i] = Refresh(puzzles[*i], options, context.WithThreads(1));
  });
  return statuses;
}

}  // namespace nonet
