#ifndef NONET_TOOLS_DESCRIBE_DESCRIBE_H_
#define NONET_TOOLS_DESCRIBE_DESCRIBE_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The puzzle and all its rules as lines of plain words, with cells by name and nothing of the
// solution. The language is en, de, fr, es, it or pt. A puzzle with drawings that were not read is
// an error, unless it has `as_read`. Safe to call from any thread.
absl::StatusOr<std::string> Describe(const v1::Puzzle& puzzle, std::string_view language = "en");

}  // namespace nonet

#endif  // NONET_TOOLS_DESCRIBE_DESCRIBE_H_
