// Writes the JSON of f-puzzles.

#ifndef NONET_TOOLS_FORMATS_FPUZZLES_WRITING_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_WRITING_H_

#include <string>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// One line, without a newline.
absl::StatusOr<std::string> FPuzzlesOf(const v1::Puzzle& puzzle);

absl::Status AppendFPuzzles(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_WRITING_H_
