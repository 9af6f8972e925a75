#ifndef NONET_TOOLS_DRAW_SHAPES_OUTLINE_H_
#define NONET_TOOLS_DRAW_SHAPES_OUTLINE_H_

#include <span>
#include <vector>

#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {

inline Point VectorOf(Square step) {
  return {static_cast<double>(step.column), static_cast<double>(step.row)};
}
inline Point CentreOf(Square square) { return VectorOf(square) + Point{0.5, 0.5}; }

// The border of some cells, `inset` inside their edges, in units of a cell from the canvas's top
// left corner. Each straight run is one segment, which goes right or down.
std::vector<Segment> OutlineOf(std::span<const Cell> cells, const Geometry& geometry, double inset);

// Whether one outline goes round them all: each can be reached from each through shared sides.
bool AreJoined(std::span<const Cell> cells, const Geometry& geometry);

// Cuts a segment into equal dashes about `period` apart, with one at each end.
void AppendDashes(Segment segment, double period, std::vector<Segment>& dashes);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_SHAPES_OUTLINE_H_
