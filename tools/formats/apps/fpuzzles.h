// The JSON of f-puzzles, which SudokuPad opens too.

#ifndef NONET_TOOLS_FORMATS_APPS_FPUZZLES_H_
#define NONET_TOOLS_FORMATS_APPS_FPUZZLES_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "nlohmann/json_fwd.hpp"
#include "proto/puzzle.pb.h"

namespace nonet {

bool IsFPuzzles(const nlohmann::json& object);

// A rule that Nonet lacks is refused by name.
absl::StatusOr<v1::Puzzle> ReadFPuzzles(const nlohmann::json& object);
absl::StatusOr<v1::Puzzle> ParseFPuzzles(std::string_view text);

// One line, without a newline.
absl::StatusOr<std::string> FPuzzlesOf(const v1::Puzzle& puzzle);

absl::Status AppendFPuzzles(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_FPUZZLES_H_
