#ifndef NONET_TOOLS_FORMATS_PATTERN_H_
#define NONET_TOOLS_FORMATS_PATTERN_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace nonet {

// A picture of which cells hold clues, as `GeneratorOptions.pattern` has it. The file
// has '.', '0', '-' or '_' for an empty cell, and a digit, a letter, '*' or '#' for a
// clue, in any layout. Or it is a puzzle in any format.
absl::StatusOr<std::string> ReadPattern(std::string_view path);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PATTERN_H_
