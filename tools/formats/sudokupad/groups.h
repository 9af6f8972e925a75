#ifndef NONET_TOOLS_FORMATS_SUDOKUPAD_GROUPS_H_
#define NONET_TOOLS_FORMATS_SUDOKUPAD_GROUPS_H_

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/rule_reading/unread_drawings.h"
#include "tools/formats/sudokupad/board.h"
#include "tools/io/text/json_values.h"

namespace nonet {

// Reads what SudokuPad's checker knows as groups of different digits: regions, cages, and the
// drawings that it takes for diagonals and windows. What has no such meaning, or is at odds with
// the stored solution, is listed as unread.
absl::Status ReadGroups(const Json& object, const PadBoard& board, v1::Puzzle& puzzle,
                        UnreadDrawings& unread);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUPAD_GROUPS_H_
