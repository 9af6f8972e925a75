#ifndef NONET_TOOLS_FORMATS_PARSING_SQUARED_CANVAS_H_
#define NONET_TOOLS_FORMATS_PARSING_SQUARED_CANVAS_H_

#include "proto/puzzle.pb.h"

namespace nonet {

// A spreadsheet shows no difference between an empty cell and no cell, so overlapping grids can
// arrive as one large square. Turns the puzzle into those grids, if it is invalid as one, has no
// digit above 9, and has givens only where one known layout has cells.
void RecognizeSquaredCanvas(int size, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_SQUARED_CANVAS_H_
