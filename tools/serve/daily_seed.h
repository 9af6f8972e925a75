#ifndef NONET_TOOLS_SERVE_DAILY_SEED_H_
#define NONET_TOOLS_SERVE_DAILY_SEED_H_

#include <cstdint>

#include "absl/status/statusor.h"

namespace nonet {

// The secret behind the daily puzzles. It is drawn once, and kept in the user's state folder.
absl::StatusOr<uint64_t> KeptDailySeed();

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_DAILY_SEED_H_
