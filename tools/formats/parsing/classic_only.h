#ifndef NONET_TOOLS_FORMATS_PARSING_CLASSIC_ONLY_H_
#define NONET_TOOLS_FORMATS_PARSING_CLASSIC_ONLY_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The givens of a classic 9x9 puzzle. Any other is refused in the name of `format`.
absl::StatusOr<std::string> ClassicGivens(const v1::Puzzle& puzzle, std::string_view format);

// "<format> cannot hold <what>", with the remedy.
absl::Status CannotHold(std::string_view format, std::string_view what);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_CLASSIC_ONLY_H_
