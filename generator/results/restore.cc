#include "generator/results/restore.h"

#include <algorithm>
#include <string>

#include "generator/results/figures.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"

namespace nonet {
namespace {

// A stored grade that the new one disproves is stale, however exact.
bool IsFullerGrade(const v1::Grade& stored, const v1::Grade& fresh) {
  const bool tells_more = !std::ranges::equal(
      FiguresOf(stored), FiguresOf(fresh), [](Figure a, Figure b) { return !a.TellsMoreThan(b); });
  return !Contradicts(stored, fresh) &&
         (tells_more || (stored.has_effort() && !fresh.has_effort()));
}

}  // namespace

bool HasStoredResults(const v1::Puzzle& puzzle) {
  return puzzle.has_uniqueness() || puzzle.has_grade() || puzzle.has_solution_count() ||
         puzzle.has_minimality() || puzzle.has_candidates() || puzzle.has_repair() ||
         puzzle.has_solution_estimate() || puzzle.has_conflict() || puzzle.has_verification() ||
         !puzzle.steps().empty();
}

void DropStoredResults(v1::Puzzle& puzzle) {
  if (HasUnread(puzzle) && !HasSettersSolution(puzzle)) puzzle.clear_solution();
  const std::string wrong_solution = puzzle.uniqueness().wrong_solution();
  puzzle.clear_uniqueness();
  if (!wrong_solution.empty()) puzzle.mutable_uniqueness()->set_wrong_solution(wrong_solution);
  puzzle.clear_grade();
  puzzle.clear_solution_count();
  puzzle.clear_solution_estimate();
  puzzle.clear_conflict();
  puzzle.clear_minimality();
  puzzle.clear_candidates();
  puzzle.clear_repair();
  puzzle.clear_verification();
  puzzle.clear_steps();
}

bool RestoreStoredResults(const v1::Puzzle& stored, v1::Puzzle& puzzle) {
  // A puzzle that is repaired, or whose stored solution is wrong, is not the one that they
  // describe.
  if (puzzle.givens() != stored.givens() ||
      (!stored.solution().empty() && puzzle.solution() != stored.solution()))
    return false;
  if (puzzle.has_repair() &&
      ProblemPartOf(puzzle).SerializeAsString() != ProblemPartOf(stored).SerializeAsString())
    return false;
  if (puzzle.uniqueness().verdict() == v1::VERDICT_PARTLY_READ) return false;
  const bool gave_up = puzzle.uniqueness().verdict() == v1::VERDICT_UNDECIDED;
  const bool may_be_unique = gave_up || puzzle.uniqueness().verdict() == v1::VERDICT_UNIQUE;
  bool has_restored = false;
  const auto restore = [&](bool is_due, const auto& result, auto field) {
    if (is_due) *(puzzle.*field)() = result;
    has_restored |= is_due;
  };
  using v1::Puzzle;
  restore(gave_up && IsSettled(stored.uniqueness().verdict()), stored.uniqueness(),
          &Puzzle::mutable_uniqueness);
  restore(gave_up && stored.has_repair() && !puzzle.has_repair(), stored.repair(),
          &Puzzle::mutable_repair);
  if (gave_up && puzzle.steps().empty() && !stored.steps().empty()) {
    *puzzle.mutable_steps() = stored.steps();
    has_restored = true;
  }
  restore(may_be_unique && stored.has_grade() &&
              (!puzzle.has_grade() || IsFullerGrade(stored.grade(), puzzle.grade())),
          stored.grade(), &Puzzle::mutable_grade);
  restore(may_be_unique && stored.has_minimality() &&
              (!puzzle.has_minimality() ||
               (puzzle.minimality().is_incomplete() && !stored.minimality().is_incomplete())),
          stored.minimality(), &Puzzle::mutable_minimality);
  restore(stored.has_candidates() && !stored.candidates().is_incomplete() &&
              (puzzle.candidates().is_incomplete() || (gave_up && !puzzle.has_candidates())),
          stored.candidates(), &Puzzle::mutable_candidates);
  restore(stored.has_conflict() && !stored.conflict().is_incomplete() &&
              puzzle.conflict().is_incomplete(),
          stored.conflict(), &Puzzle::mutable_conflict);
  restore(stored.solution_estimate().has_high() && !puzzle.solution_estimate().has_high(),
          stored.solution_estimate(), &Puzzle::mutable_solution_estimate);
  const Figure count = FigureOf(puzzle.solution_count());
  const Figure stored_count = FigureOf(stored.solution_count());
  restore(stored.has_solution_count() && stored_count.TellsMoreThan(count) &&
              !stored_count.Contradicts(count),
          stored.solution_count(), &Puzzle::mutable_solution_count);
  return has_restored;
}

}  // namespace nonet
