#ifndef NONET_TOOLS_DRAW_OUTLINE_H_
#define NONET_TOOLS_DRAW_OUTLINE_H_

#include <span>
#include <vector>

#include "solver/model/types.h"
#include "tools/draw/plane.h"

namespace nonet {

// The border of some cells, `inset` inside their edges, in units of a cell from the grid's top
// left corner. Each straight run is one segment, which goes right or down.
std::vector<Segment> OutlineOf(std::span<const Cell> cells, int size, double inset);

// Whether one outline goes round them all: each can be reached from each through shared sides.
bool AreJoined(std::span<const Cell> cells, int size);

// Cuts a segment into equal dashes about `period` apart, with one at each end.
void AppendDashes(Segment segment, double period, std::vector<Segment>& dashes);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_OUTLINE_H_
