// The digits that `verify` judges.

#ifndef NONET_SOLVER_RECORD_ATTEMPT_H_
#define NONET_SOLVER_RECORD_ATTEMPT_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// A record's entries. Without `progress`, it is the solution that someone has claimed, but never
// the one that a check has found or confirmed, which is the answer key.
std::string_view AttemptOf(const v1::Puzzle& puzzle);

// The attempt, with the givens where it has no digit. It may be laid out as a grid or a list.
absl::StatusOr<Grid> DigitsToVerify(const v1::Puzzle& puzzle, const Problem& problem);

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_ATTEMPT_H_
