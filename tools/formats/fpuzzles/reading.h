// Reads the JSON of f-puzzles, which SudokuPad opens too.

#ifndef NONET_TOOLS_FORMATS_FPUZZLES_READING_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_READING_H_

#include <nlohmann/json.hpp>
#include <string_view>
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

bool IsFPuzzles(const nlohmann::json& object);

// A rule that Nonet lacks is refused by name. Drawings are listed in the record's `unread`.
absl::StatusOr<v1::Puzzle> ReadFPuzzles(const nlohmann::json& object);
absl::StatusOr<v1::Puzzle> ParseFPuzzles(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_READING_H_
