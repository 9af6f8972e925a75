#ifndef NONET_TOOLS_BOOK_THEMES_LEAF_H_
#define NONET_TOOLS_BOOK_THEMES_LEAF_H_

#include <algorithm>
#include <string_view>

#include "absl/status/statusor.h"
#include "tools/book/design/design.h"
#include "tools/book/design/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// A page, as a theme draws on it.
struct Leaf {
  // As `Fit`.
  absl::StatusOr<double> Place(const FittedText& text, std::string_view what) const;
  // From left to right.
  void Rule(double left, double right, double y, double width, Colour colour = kBlack) const;
  void Write(std::string_view words, Type type, Point anchor, Align align = Align::kLeft,
             Colour colour = kBlack) const;
  // The same, unless it would be wider than `room`. Returns whether it was not.
  bool WriteIfRoom(std::string_view words, Type type, Point anchor, Align align, double room) const;
  double Line(double width) const { return std::max(width, design.legibility.thinnest_line); }

  // The side away from the spine.
  Align outer_side() const {
    return is_right_hand || !design.printer.binds() ? Align::kRight : Align::kLeft;
  }

  const Design& design;
  const TextMeasure& measure;
  Sheet& sheet;
  Box content;  // above the foot
  double foot_baseline;
  bool is_right_hand;
};

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_THEMES_LEAF_H_
