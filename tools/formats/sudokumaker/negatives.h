#ifndef NONET_TOOLS_FORMATS_SUDOKUMAKER_NEGATIVES_H_
#define NONET_TOOLS_FORMATS_SUDOKUMAKER_NEGATIVES_H_

#include <span>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/io/text/json_values.h"

namespace nonet {

// Adds what the constraints ban between neighbours that have no clue. The puzzle must have its
// dots. SudokuMaker can ban more than Nonet can say, and that is refused.
absl::Status ReadNegatives(std::span<const Json* const> constraints, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUMAKER_NEGATIVES_H_
