#ifndef NONET_TOOLS_IO_WALLS_H_
#define NONET_TOOLS_IO_WALLS_H_

#include <string>

#include "absl/functional/function_ref.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

// Draws a grid with a line of text between rows, so that regions and cages can
// have any shape. `symbol_of` gives text one column wide.
std::string DrawWithWalls(const Topology& topology, bool unicode,
                          absl::FunctionRef<std::string(Cell)> symbol_of);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_WALLS_H_
