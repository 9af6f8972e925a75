#ifndef NONET_GENERATOR_RESULTS_REFRESH_H_
#define NONET_GENERATOR_RESULTS_REFRESH_H_

#include <span>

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

// A generated id that still fits vouches for the stored results. Otherwise each is worked out
// again, with the default budgets, and replaced if it is wrong; the steps, repair and origin of an
// edited puzzle are dropped. A generated id is renewed, and one of the user's own is kept.
// The error is DEADLINE_EXCEEDED if the context stops the call before all is verified.
absl::Status Refresh(v1::Puzzle& puzzle, const RefreshOptions& options = {},
                     const Context& context = {});

// Refreshes each puzzle, and passes over those that are no puzzles.
void RefreshBatch(std::span<v1::Puzzle> puzzles, const RefreshOptions& options = {},
                  const Context& context = {});

}  // namespace nonet

#endif  // NONET_GENERATOR_RESULTS_REFRESH_H_
