#ifndef NONET_TOOLS_FORMATS_FPUZZLES_READ_CLUES_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_READ_CLUES_H_

#include <string_view>
#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/fpuzzles/notation.h"

namespace nonet {

// Adds the rules and clues that stand under the keys of `object`.
// `is_read_elsewhere` tells the other keys from those of unknown rules.
absl::Status ReadClues(const Json& object,
                       absl::FunctionRef<bool(std::string_view key)> is_read_elsewhere,
                       v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_READ_CLUES_H_
