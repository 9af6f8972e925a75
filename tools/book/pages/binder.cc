#include "tools/book/pages/binder.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "tools/book/pages/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

Box Binder::content() const {
  const double foot = 2.4 * design_.small().size;
  return {is_right_hand() ? margins_.inside : margins_.outside, margins_.top,
          design_.page.width - margins_.inside - margins_.outside,
          design_.page.height - margins_.top - margins_.bottom - foot};
}

void Binder::AddPage(std::string_view running_title) {
  AddBarePage();
  const Type type = design_.small();
  const Box box = content();
  const bool is_right = is_right_hand() || !design_.printer.binds();
  const Align align = is_right ? Align::kRight : Align::kLeft;
  Point anchor = {is_right ? box.right() : box.left,
                  design_.page.height - margins_.bottom - (type.line_height() - type.ascent())};
  const std::string number = absl::StrCat(page_number());
  page().texts.push_back({number, design_.small(Weight::kSemiBold), anchor, align});

  const double indent = measure_.WidthOf(number, type) + type.size;
  const Size size = measure_.SizeOf(running_title, type, box.width - indent);
  if (running_title.empty() || size.height > 1.5 * type.line_height()) return;
  anchor.x += is_right ? -indent : indent;
  page().texts.push_back({std::string(running_title), type, anchor, align});
}

void Binder::TurnToRight() {
  if (design_.printer.binds() && is_right_hand()) AddBarePage();
}

absl::StatusOr<double> Binder::Place(const FittedText& text, std::string_view what) {
  return Fit(text, what, design_.legibility.smallest_type, measure_, page());
}

void Binder::Rule(Segment segment, double width, Colour colour) {
  width = std::max(width, design_.legibility.thinnest_line);
  segment.from.x += width / 2;
  segment.to.x -= width / 2;
  page().strokes.push_back({{segment}, width, colour});
}

Flow::Flow(Binder& binder, std::string_view heading) : binder_(binder), heading_(heading) {
  binder_.AddPage(heading_);
  const Type type = binder_.design().Scaled(21, Weight::kSemiBold);
  Skip(0.8 * type.size);
  Paragraph(heading, type);
  const Box gap = Reserve(1.1 * type.size);
  const double y = gap.top + 0.3 * type.size;
  binder_.Rule({{gap.left, y}, {gap.right(), y}}, 1.5);
}

Box Flow::Reserve(double height, double keep_with) {
  if (used_ + height + keep_with > binder_.content().height) {
    binder_.AddPage(heading_);
    used_ = 0;
  }
  const Box content = binder_.content();
  return {content.left, content.top + std::exchange(used_, used_ + height), content.width, height};
}

void Flow::Paragraph(std::string_view words, Type type, double keep_with) {
  const double height = binder_.measure().SizeOf(words, type, binder_.content().width).height;
  const Box box = Reserve(height, keep_with);
  binder_.page().texts.push_back(TextIn(box, words, type));
}

}  // namespace nonet
