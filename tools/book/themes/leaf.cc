#include "tools/book/themes/leaf.h"

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "tools/book/design/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

absl::StatusOr<double> Leaf::Place(const FittedText& text, std::string_view what) const {
  return Fit(text, what, design.legibility.smallest_type, measure, sheet);
}

void Leaf::Rule(double left, double right, double y, double width, Colour colour) const {
  width = Line(width);
  sheet.strokes.push_back({{{{left + width / 2, y}, {right - width / 2, y}}}, width, colour});
}

void Leaf::Write(std::string_view words, Type type, Point anchor, Align align,
                 Colour colour) const {
  sheet.texts.push_back({std::string(words), type, anchor, align, 0, colour});
}

bool Leaf::WriteIfRoom(std::string_view words, Type type, Point anchor, Align align,
                       double room) const {
  if (words.empty()) return true;
  if (room <= 0 || measure.SizeOf(words, type, room).height > 1.5 * type.line_height())
    return false;
  Write(words, type, anchor, align);
  return true;
}

}  // namespace nonet
