// Parsers for the values of flags. Their errors say what was expected.

#ifndef NONET_TOOLS_CLI_FLAGS_VALUES_H_
#define NONET_TOOLS_CLI_FLAGS_VALUES_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "solver/context.h"

namespace nonet {

// A whole number within a range.
struct NumberParser {
  uint64_t lowest = 0;
  uint64_t highest = kUnlimited;

  absl::StatusOr<uint64_t> operator()(std::string_view text) const;
};

// A positive whole number, perhaps written as 1e9, or "unlimited".
absl::StatusOr<uint64_t> ParseLimit(std::string_view text);

struct WholeRange {
  int lowest = 0;
  int highest = 0;
};

// "20-24", or "22" for "22-22".
absl::StatusOr<WholeRange> ParseRange(std::string_view text);

absl::StatusOr<absl::Duration> ParseSeconds(std::string_view text);

absl::StatusOr<std::string> ParsePath(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_VALUES_H_
