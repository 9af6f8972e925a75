#ifndef NONET_TOOLS_CLI_TALLY_H_
#define NONET_TOOLS_CLI_TALLY_H_

#include <array>
#include <cstdint>

#include "proto/puzzle.pb.h"

namespace nonet {

// Counts for a run's summary.
struct Tally {
  Tally& operator+=(const Tally& other);

  uint64_t puzzles = 0;
  uint64_t unreadable = 0;
  uint64_t wrong_solutions = 0;
  uint64_t ungraded = 0;
  uint64_t bounded_levels = 0;
  std::array<uint64_t, v1::Verdict_ARRAYSIZE> by_verdict{};
  std::array<uint64_t, v1::Level_ARRAYSIZE> by_level{};
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_TALLY_H_
