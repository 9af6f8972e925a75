// Makes faulty puzzles sound. Safe to call from any thread.

#ifndef NONET_GENERATOR_REPAIR_REPAIR_H_
#define NONET_GENERATOR_REPAIR_REPAIR_H_

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// Returns the puzzle checked. If it lacked exactly one solution, or its stored one
// was wrong, it is changed as little as a bounded search can manage, and `repair`
// says how. One that stays faulty has no `repair`: its rules have no solution, or
// the context stopped the search, in which case the verdict is VERDICT_UNDECIDED.
// A partly read puzzle is left as it is. The budget is that of a check.
absl::StatusOr<v1::Puzzle> Repair(v1::Puzzle puzzle, const Context& context = {});

// Repairs each puzzle in place, and returns a status for each.
std::vector<absl::Status> RepairBatch(std::span<v1::Puzzle> puzzles, const Context& context = {});

}  // namespace nonet

#endif  // NONET_GENERATOR_REPAIR_REPAIR_H_
