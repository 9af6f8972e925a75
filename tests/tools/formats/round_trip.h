#ifndef NONET_TESTS_TOOLS_FORMATS_ROUND_TRIP_H_
#define NONET_TESTS_TOOLS_FORMATS_ROUND_TRIP_H_

#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/format.h"

namespace nonet {

// The givens and rules of a valid puzzle, in one spelling. Empty for any other.
std::string ProblemText(const v1::Puzzle& puzzle);

// A whole file, or the first refusal.
absl::StatusOr<std::string> WriteFile(const Format& format, std::span<const v1::Puzzle> puzzles);

// Reads any bytes, and tells what is amiss: neither a puzzle nor an error came of
// them, or a puzzle does not come back the same from a format that their length picks. Empty if
// nothing is.
std::string FaultInReading(std::string_view bytes);

}  // namespace nonet

#endif  // NONET_TESTS_TOOLS_FORMATS_ROUND_TRIP_H_
