// Judges what a program printed. Each function returns a few words for the
// table, or an error that names the first wrong answer.

#ifndef NONET_TOOLS_BENCH_ANSWERS_H_
#define NONET_TOOLS_BENCH_ANSWERS_H_

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A line for each puzzle, perhaps after a heading, that holds a verdict as Nonet
// words it, a count of solutions, or a solution. `puzzles` have been checked.
absl::StatusOr<std::string> JudgeVerdicts(std::span<const v1::Puzzle> puzzles,
                                          std::span<const std::string> lines);

// A line for each puzzle that starts with its number of solutions. `puzzles` have been counted.
absl::StatusOr<std::string> JudgeCounts(std::span<const v1::Puzzle> puzzles,
                                        std::span<const std::string> lines);

// A line for each puzzle that holds a rating. Raters may differ, so this
// reports how often they agree with the grades of `puzzles`.
absl::StatusOr<std::string> JudgeRatings(std::span<const v1::Puzzle> puzzles,
                                         std::span<const std::string> lines);

// Every puzzle must have exactly one solution.
absl::StatusOr<std::string> JudgeGenerated(std::span<v1::Puzzle> puzzles, size_t expected);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_ANSWERS_H_
