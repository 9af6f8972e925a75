// Reads SudokuPad's own JSON.

#ifndef NONET_TOOLS_FORMATS_SUDOKUPAD_PAD_JSON_H_
#define NONET_TOOLS_FORMATS_SUDOKUPAD_PAD_JSON_H_

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/io/text/json_values.h"

namespace nonet {

bool IsSudokuPad(const Json& object);

// Most of its clues are only drawings, which are listed in the record's `unread`.
absl::StatusOr<v1::Puzzle> ReadSudokuPad(const Json& object);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUPAD_PAD_JSON_H_
