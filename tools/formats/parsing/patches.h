// Regions and cages as formats give them: a label for each cell, or walls between cells.

#ifndef NONET_TOOLS_FORMATS_PARSING_PATCHES_H_
#define NONET_TOOLS_FORMATS_PARSING_PATCHES_H_

#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Numbers the patches that `are_joined` makes of side-by-side cells, in order of
// their first cells, and returns each cell's number. The earlier cell comes first.
std::vector<int> NumberPatches(int size, absl::FunctionRef<bool(int cell, int next)> are_joined);

// A cage for each patch, whose sum stands in exactly one of its cells. The others hold 0.
absl::Status AddCages(std::span<const int> patches, std::span<const int> sums, v1::Puzzle& puzzle);

// Sets the puzzle's regions, unless they are its usual boxes. It must have a size.
void SetRegions(std::span<const int> regions, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_PATCHES_H_
