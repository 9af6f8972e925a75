// What a page or picture shows, as plain values. Nothing here draws.

#ifndef NONET_TOOLS_DRAW_SHAPES_SHEET_H_
#define NONET_TOOLS_DRAW_SHAPES_SHEET_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/geometry.h"
#include "solver/record/conversion.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {

struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
};

constexpr Colour Grey(double ink) { return {1 - ink, 1 - ink, 1 - ink}; }
inline constexpr Colour kBlack = Grey(1);
inline constexpr Colour kWhite = Grey(0);

enum class Weight : uint16_t { kRegular = 400, kSemiBold = 600, kBold = 700 };

struct Type {
  double size = 0;
  Weight weight = Weight::kRegular;

  // The proportions of IBM Plex Sans.
  double ascent() const { return 1.025 * size; }
  double cap_height() const { return 0.698 * size; }
  double digit_width() const { return 0.6 * size; }
  double line_height() const { return 1.3 * size; }

  friend auto operator<=>(const Type&, const Type&) = default;
};

enum class Align : uint8_t { kLeft, kCentre, kRight };

struct Text {
  std::string words;
  Type type;
  Point anchor;  // on the first baseline, at the side that `align` names
  Align align = Align::kLeft;
  double wrap_width = 0;  // 0 for no wrapping
  Colour colour = kBlack;
  bool runs_down = false;  // as on a spine
};

struct Fill {
  Box box;
  Colour colour;
};

// Lines whose square ends reach half their width beyond each point.
struct Stroke {
  std::vector<Segment> segments;
  double width = 0;
  Colour colour = kBlack;
};

// Points joined by straight lines, with round ends and corners. A single point is a disc.
struct Path {
  std::vector<Point> points;
  double width = 0;
  Colour colour = kBlack;
  std::vector<double> dashes = {};  // the lengths of ink and gap in turn, without the round ends
  bool is_solid = false;            // a polygon that is filled in
};

// Each member lies under the next.
struct Sheet {
  Size size;
  std::vector<Fill> fills = {};
  std::vector<Path> underlays = {};
  std::vector<Stroke> strokes = {};
  std::vector<Path> overlays = {};
  std::vector<Text> texts = {};
};

// All that planning a page needs to know about fonts.
class TextMeasure {
 public:
  virtual ~TextMeasure() = default;

  virtual Size SizeOf(std::string_view words, Type type, double wrap_width) const = 0;

  double WidthOf(std::string_view words, Type type) const { return SizeOf(words, type, 0).width; }
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_SHAPES_SHEET_H_
