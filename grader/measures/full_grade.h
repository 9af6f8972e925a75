#ifndef NONET_GRADER_MEASURES_FULL_GRADE_H_
#define NONET_GRADER_MEASURES_FULL_GRADE_H_

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "grader/measures/walk.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// The walk of a puzzle, with the figures about guessing added. Nothing if the context
// stops the work, since a grade that depended on the clock would not be the puzzle's own.
std::optional<v1::Grade> CompleteGrade(const Problem& problem, const Grid& solution,
                                       const Walk& walk, bool level_only, uint64_t budget,
                                       const Context& context);

// Likewise, with the walk too. The order of digits can decide which sums the walk prunes, so a
// Killer has the grade of the easier of itself and its reversal.
absl::StatusOr<std::optional<v1::Grade>> GradeOf(const Problem& problem, const Grid& solution,
                                                 bool level_only, uint64_t budget,
                                                 const Context& context);

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_FULL_GRADE_H_
