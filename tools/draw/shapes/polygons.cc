#include "tools/draw/shapes/polygons.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

Point Towards(double turns, double length) {
  const double angle = 2 * std::numbers::pi * turns;
  return {length * std::sin(angle), -length * std::cos(angle)};
}

Box Scaled(Size shape, double scale, Point centre) {
  return {centre.x - scale * shape.width / 2, centre.y - scale * shape.height / 2,
          scale * shape.width, scale * shape.height};
}

}  // namespace

std::vector<Point> RoundedBox(Box box, double radius) {
  constexpr int kSteps = 8;
  const Box inner = box.Inset(radius);
  const Point centres[] = {{inner.right(), inner.top},
                           {inner.right(), inner.bottom()},
                           {inner.left, inner.bottom()},
                           {inner.left, inner.top}};
  std::vector<Point> corners;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int step = 0; step <= kSteps; ++step)
      corners.push_back(centres[quarter] +
                        Towards((quarter * kSteps + step) / (4.0 * kSteps), radius));
  }
  corners.push_back(corners.front());
  return corners;
}

std::vector<Point> Star(Point centre, double radius, int points, double waist) {
  std::vector<Point> corners;
  for (int i = 0; i <= 2 * points; ++i)
    corners.push_back(centre + Towards(i / (2.0 * points), i % 2 == 0 ? radius : waist * radius));
  return corners;
}

std::vector<Point> Ring(Point centre, double radius) { return Star(centre, radius, 20, 1); }

Box Within(Box room, Size shape) {
  return Scaled(shape, std::min(room.width / shape.width, room.height / shape.height),
                room.centre());
}

Box Covering(Box room, Size shape) {
  return Scaled(shape, std::max(room.width / shape.width, room.height / shape.height),
                room.centre());
}

}  // namespace nonet
