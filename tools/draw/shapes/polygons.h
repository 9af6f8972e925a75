#ifndef NONET_TOOLS_DRAW_SHAPES_POLYGONS_H_
#define NONET_TOOLS_DRAW_SHAPES_POLYGONS_H_

#include <utility>
#include <vector>

#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// The corners of shapes, in order. The first comes again at the end.
std::vector<Point> RoundedBox(Box box, double radius);
// Its points reach `radius`, and the corners between them `waist` times that. One points up.
std::vector<Point> Star(Point centre, double radius, int points = 5, double waist = 0.48);
std::vector<Point> Ring(Point centre, double radius);

inline Path Solid(std::vector<Point> corners, Colour colour) {
  return {.points = std::move(corners), .colour = colour, .is_solid = true};
}
inline Path Disc(Point centre, double radius, Colour colour) {
  return {{centre}, 2 * radius, colour};
}

inline Box SquareAbout(Point centre, double side) {
  return {centre.x - side / 2, centre.y - side / 2, side, side};
}
// The largest box of this shape within another, or the smallest that covers it, with the same
// centre.
Box Within(Box room, Size shape);
Box Covering(Box room, Size shape);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_SHAPES_POLYGONS_H_
