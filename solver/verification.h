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
// or else a stored solution that no check has confirmed. The budget is that of a check.
absl::StatusOr<v1::Puzzle> Verify(v1::Puzzle puzzle, const Context& context = {});

// Verifies each puzzle in place, and returns a status for each. Entries that cannot be read are an
// error, but that puzzle also gets OUTCOME_MISTAKEN, so that every answer of a batch has a score.
std::vector<absl::Status> VerifyBatch(std::span<v1::Puzzle> puzzles, const Context& context = {});

// Why the entries of a verified puzzle could not be read, or OK if they were.
absl::Status ReadingOfEntries(const v1::Puzzle& verified);

}  // namespace nonet

#endif  // NONET_SOLVER_VERIFICATION_H_
