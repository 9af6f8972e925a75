#include "tools/book/pages/binder.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "tools/book/design/fitted_text.h"
#include "tools/book/themes/leaf.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/text/printable.h"

namespace nonet {

Box Binder::content() const {
  const double foot = (design_.is_plain() ? 2.4 : 3.1) * design_.small().size;
  return {is_right_hand() ? margins_.inside : margins_.outside, margins_.top,
          design_.page.width - margins_.inside - margins_.outside,
          design_.page.height - margins_.top - margins_.bottom - foot};
}

Leaf Binder::leaf() {
  const Type type = design_.small();
  return {design_,
          measure_,
          page(),
          content(),
          design_.page.height - margins_.bottom - (type.line_height() - type.ascent()),
          is_right_hand()};
}

void Binder::AddPage(std::string_view running_head) {
  AddBarePage();
  if (left_head_ && !is_right_hand()) running_head = *left_head_;
  if (!furniture_.foot(page_number(), running_head, leaf()) &&
      own_heads_.contains(std::string(running_head)))
    Note(absl::InvalidArgumentError(
        absl::StrCat("running_head: ", Quoted(running_head),
                     " does not fit beside the page number; shorten it")));
}

absl::Status Binder::CheckCanGoOn() const {
  if (context_.ShouldStop())
    return absl::DeadlineExceededError("stopped while the pages were laid out");
  if (page_number() <= kMostPages) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("a book may have at most ", kMostPages, " pages"));
}

void Binder::TurnToRight() {
  if (design_.printer.binds() && is_right_hand()) AddBarePage();
}

Flow::Flow(Binder& binder, std::string_view heading) : binder_(binder), heading_(heading) {
  binder_.AddPage(heading_);
  const absl::StatusOr<double> height =
      heading.empty() ? 0 : binder_.furniture().heading(heading, binder_.leaf());
  binder_.Note(height.status());
  Skip(height.value_or(0));
}

Box Flow::Reserve(double height, double keep_with) {
  if (used_ > 0 && height + keep_with > room_left()) {
    binder_.AddPage(heading_);
    used_ = 0;
  }
  const Box content = binder_.content();
  return {content.left, content.top + std::exchange(used_, used_ + height), content.width, height};
}

void Flow::Paragraph(std::string_view words, Type type, double keep_with) {
  const double height = binder_.measure().SizeOf(words, type, binder_.content().width).height;
  if (height > binder_.content().height / 2) {
    Prose({std::string(words), type, {}});
    return;
  }
  const Box box = Reserve(height, keep_with);
  binder_.page().texts.push_back(TextIn(box, words, type));
}

void Flow::Prose(const Text& text, double indent, std::string_view marker) {
  if (!marker.empty())
    indent = std::max(indent, binder_.measure().WidthOf(marker, text.type) + 0.6 * text.type.size);
  Text whole = text;
  whole.wrap_width = binder_.content().width - indent;
  const std::vector<size_t> starts = binder_.measure().LineStartsOf(whole);
  const double height = text.type.line_height();
  for (size_t i = 0; i < starts.size(); ++i) {
    const size_t end = i + 1 < starts.size() ? starts[i + 1] : text.words.size();
    const bool needs_next = i + 1 < starts.size() && (i == 0 || i + 2 == starts.size());
    const Box box = Reserve(height, needs_next ? height : 0);
    Text line = TextIn({box.left + indent, box.top, whole.wrap_width, height},
                       absl::StripTrailingAsciiWhitespace(
                           std::string_view(text.words).substr(starts[i], end - starts[i])),
                       text.type, text.align);
    line.wrap_width = 0;
    for (const Stress& stress : text.stresses) {
      if (stress.end > starts[i] && stress.start < end)
        line.stresses.push_back({std::max(stress.start, starts[i]) - starts[i],
                                 stress.end - starts[i], stress.is_bold});
    }
    if (i == 0 && !marker.empty())
      binder_.leaf().Write(marker, text.type, line.anchor - Point{0.5 * text.type.size, 0},
                           Align::kRight);
    binder_.page().texts.push_back(std::move(line));
  }
}

}  // namespace nonet
