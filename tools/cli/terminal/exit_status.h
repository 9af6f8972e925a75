#ifndef NONET_TOOLS_CLI_TERMINAL_EXIT_STATUS_H_
#define NONET_TOOLS_CLI_TERMINAL_EXIT_STATUS_H_

#include <cstdint>

#include "proto/puzzle.pb.h"

namespace nonet {

enum class ExitStatus : uint8_t {
  kSound = 0,
  kFaultyPuzzle = 1,  // not unique, or with a wrong stored solution
  kError = 2,         // wrong usage, input not wholly read, an impossible request, a failed write
  kLimitReached = 3,
};

constexpr ExitStatus ExitStatusFor(v1::Verdict verdict) {
  if (verdict == v1::VERDICT_UNIQUE) return ExitStatus::kSound;
  if (verdict == v1::VERDICT_PARTLY_READ) return ExitStatus::kError;
  return verdict == v1::VERDICT_UNDECIDED ? ExitStatus::kLimitReached : ExitStatus::kFaultyPuzzle;
}

// The one to report when both apply.
constexpr ExitStatus Worse(ExitStatus a, ExitStatus b) {
  if (a == ExitStatus::kError || b == ExitStatus::kError) return ExitStatus::kError;
  return a > b ? a : b;
}

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_TERMINAL_EXIT_STATUS_H_
