// Grades puzzles. Safe to call from any thread.
//
// The budget of a `Context` here counts the candidates that the grader may
// examine for each of rating, guess depth and guesses. Outside classic 9x9
// the last two get a hundredth of it, and with constraints or several grids a
// 2,500th. A figure that needs more is given as a lower bound.

#ifndef NONET_GRADER_GRADER_H_
#define NONET_GRADER_GRADER_H_

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

inline constexpr uint64_t kDefaultGradeBudget = 1'000'000'000;

struct GradeOptions {
  // Stop as soon as the level is settled. The other figures may then be lower
  // bounds, and there is no effort.
  bool level_only = false;
};

// Checks the puzzle as `Check` does, and fills in `grade` if it has exactly one
// solution. Any other verdict leaves it without a grade, and so does a context
// that stops the call, with the verdict VERDICT_UNDECIDED or VERDICT_UNIQUE.
absl::StatusOr<v1::Puzzle> Grade(v1::Puzzle puzzle, const GradeOptions& options = {},
                                 const Context& context = {});

// Grades each puzzle in place, and returns a status for each.
std::vector<absl::Status> GradeBatch(std::span<v1::Puzzle> puzzles,
                                     const GradeOptions& options = {}, const Context& context = {});

// Whether a bound on the work left any of the grade's figures short of the true one.
inline bool HasLowerBound(const v1::Grade& grade) {
  return grade.level_is_lower_bound() || grade.rating_is_lower_bound() ||
         grade.guess_depth_is_lower_bound() || grade.guesses_is_lower_bound();
}

}  // namespace nonet

#endif  // NONET_GRADER_GRADER_H_
