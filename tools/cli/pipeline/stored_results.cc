#include "tools/cli/pipeline/stored_results.h"

#include <array>
#include <cstddef>

#include "proto/puzzle.pb.h"

namespace nonet {
namespace {

struct Figure {
  double value;
  bool is_lower_bound;

  bool Contradicts(Figure other) const { return !is_lower_bound && value < other.value; }
  bool TellsMoreThan(Figure other) const {
    return other.is_lower_bound && (!is_lower_bound || value > other.value);
  }
};

std::array<Figure, 3> FiguresOf(const v1::Grade& grade) {
  return {{{grade.rating(), grade.rating_is_lower_bound()},
           {static_cast<double>(grade.guess_depth()), grade.guess_depth_is_lower_bound()},
           {static_cast<double>(grade.guesses()), grade.guesses_is_lower_bound()}}};
}

// A stored grade that the new one disproves is stale, however exact.
bool IsFullerGrade(const v1::Grade& stored, const v1::Grade& fresh) {
  const std::array then = FiguresOf(stored);
  const std::array now = FiguresOf(fresh);
  bool tells_more = stored.has_effort() && !fresh.has_effort();
  for (size_t i = 0; i < then.size(); ++i) {
    if (then[i].Contradicts(now[i]) || now[i].Contradicts(then[i])) return false;
    tells_more |= then[i].TellsMoreThan(now[i]);
  }
  return tells_more;
}

Figure FigureOfCount(const v1::SolutionCount& count) {
  return {static_cast<double>(count.count()), count.is_lower_bound()};
}

bool IsSettled(v1::Verdict verdict) {
  return verdict != v1::VERDICT_UNSPECIFIED && verdict != v1::VERDICT_UNDECIDED;
}

}  // namespace

bool HasStoredResults(const v1::Puzzle& puzzle) {
  return puzzle.has_uniqueness() || puzzle.has_grade() || puzzle.has_solution_count() ||
         puzzle.has_minimality() || puzzle.has_candidates() || puzzle.has_repair() ||
         !puzzle.steps().empty();
}

bool RestoreStoredResults(const v1::Puzzle& stored, v1::Puzzle& puzzle) {
  // A puzzle that is repaired, or whose stored solution is wrong, is not the one that they
  // describe.
  if (puzzle.givens() != stored.givens() ||
      (!stored.solution().empty() && puzzle.solution() != stored.solution()))
    return false;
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
  const Figure count = FigureOfCount(puzzle.solution_count());
  const Figure stored_count = FigureOfCount(stored.solution_count());
  restore(stored.has_solution_count() && stored_count.TellsMoreThan(count) &&
              !stored_count.Contradicts(count),
          stored.solution_count(), &Puzzle::mutable_solution_count);
  return has_restored;
}

}  // namespace nonet
