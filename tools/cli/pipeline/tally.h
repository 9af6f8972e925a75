#ifndef NONET_TOOLS_CLI_PIPELINE_TALLY_H_
#define NONET_TOOLS_CLI_PIPELINE_TALLY_H_

#include <array>
#include <cstdint>
#include <string>

#include "proto/puzzle.pb.h"

namespace nonet {

// Counts for a run's summary.
struct Tally {
  Tally& operator+=(const Tally& other);

  uint64_t puzzles = 0;
  uint64_t errors = 0;
  uint64_t unwritable = 0;  // of those, refused by the output's format
  uint64_t repaired = 0;
  uint64_t redundant = 0;  // puzzles that are not minimal
  uint64_t wrong_solutions = 0;
  uint64_t ungraded = 0;
  uint64_t restored = 0;    // puzzles that keep a stored result
  uint64_t unfinished = 0;  // puzzles that a limit left out
  uint64_t bounded_levels = 0;
  uint64_t solutions_as_entries = 0;
  std::array<uint64_t, v1::Verdict_ARRAYSIZE> by_verdict{};
  std::array<uint64_t, v1::Level_ARRAYSIZE> by_level{};
  std::array<uint64_t, v1::Outcome_ARRAYSIZE> by_outcome{};
};

// "1000 puzzles: 998 unique, 2 multiple".
std::string SummarizeVerdicts(const Tally& tally);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_TALLY_H_
