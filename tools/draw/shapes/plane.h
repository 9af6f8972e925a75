// Lengths are in points, and y runs down the page.

#ifndef NONET_TOOLS_DRAW_SHAPES_PLANE_H_
#define NONET_TOOLS_DRAW_SHAPES_PLANE_H_

#include <cmath>

namespace nonet {

inline constexpr double kInch = 72;
inline constexpr double kMillimetre = kInch / 25.4;
inline constexpr double kPixel = kInch / 96;

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double times, Point a) { return {times * a.x, times * a.y}; }
  friend bool operator==(const Point&, const Point&) = default;
};

// As vectors.
inline double LengthOf(Point a) { return std::hypot(a.x, a.y); }
inline Point UnitAlong(Point a) { return (1 / LengthOf(a)) * a; }
inline Point QuarterTurned(Point a) { return {-a.y, a.x}; }

inline Point Midway(Point a, Point b) { return 0.5 * (a + b); }

struct Size {
  double width = 0;
  double height = 0;
};

struct Segment {
  Point from;
  Point to;
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  Point centre() const { return {left + width / 2, top + height / 2}; }

  Box Inset(double by) const { return {left + by, top + by, width - 2 * by, height - 2 * by}; }

  // The band between two fractions of the height.
  Box Band(double from, double to) const {
    return {left, top + from * height, width, (to - from) * height};
  }
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_SHAPES_PLANE_H_
