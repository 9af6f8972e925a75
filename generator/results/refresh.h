#ifndef NONET_GENERATOR_RESULTS_REFRESH_H_
#define NONET_GENERATOR_RESULTS_REFRESH_H_

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// Keeps what a record says true of its puzzle, which may have been edited since. Safe to call from
// any thread.

struct RefreshOptions {
  // The caller is about to grade the puzzle in full, so the stored grade need not be verified.
  bool will_regrade = false;
};

// Works out each stored result again, with the default budgets, and replaces it if it is wrong.
// Only a grade is trusted, if a generated id still fits and the other results hold. The steps,
// repair and origin of an edited puzzle are dropped. A generated id is renewed, and one of the
// user's own is kept. If the context stops the call, the error is DEADLINE_EXCEEDED and the results
// are dropped.
absl::Status Refresh(v1::Puzzle& puzzle, const RefreshOptions& options = {},
                     const Context& context = {});

// Returns the status of each.
std::vector<absl::Status> RefreshBatch(std::span<v1::Puzzle> puzzles,
                                       const RefreshOptions& options = {},
                                       const Context& context = {});

}  // namespace nonet

#endif  // NONET_GENERATOR_RESULTS_REFRESH_H_
