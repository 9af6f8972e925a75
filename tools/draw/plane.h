// Lengths are in points, and y runs down the page.

#ifndef NONET_TOOLS_DRAW_PLANE_H_
#define NONET_TOOLS_DRAW_PLANE_H_

namespace nonet {

inline constexpr double kInch = 72;
inline constexpr double kMillimetre = kInch / 25.4;
inline constexpr double kPixel = kInch / 96;

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(const Point&, const Point&) = default;
};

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

#endif  // NONET_TOOLS_DRAW_PLANE_H_
