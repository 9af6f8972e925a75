// Judges a player's or a model's digits. Safe to call from any thread.

#ifndef NONET_SOLVER_VERIFICATION_H_
#define NONET_SOLVER_VERIFICATION_H_

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// Returns the puzzle with `verification`, and otherwise as it came. It judges `progress.entries`,
// or in a record without `progress` the stored solution. The budget is that of a check.
absl::StatusOr<v1::Puzzle> Verify(v1::Puzzle puzzle, const Context& context = {});

// Verifies each puzzle in place, and returns a status for each.
std::vector<absl::Status> VerifyBatch(std::span<v1::Puzzle> puzzles, const Context& context = {});

}  // namespace nonet

#endif  // NONET_SOLVER_VERIFICATION_H_
