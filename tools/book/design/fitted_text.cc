#include "tools/book/design/fitted_text.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

Text TextIn(Box box, std::string_view words, Type type, Align align) {
  const Point anchor = {box.left + box.width * static_cast<int>(align) / 2,
                        box.top + type.ascent()};
  return {std::string(words), type, anchor, align, box.width};
}

absl::StatusOr<double> Fit(const FittedText& text, std::string_view what, double smallest_type,
                           const TextMeasure& measure, Sheet& sheet) {
  if (text.words.empty()) return text.box.top;
  const std::vector<std::string_view> words = absl::StrSplit(text.words, absl::ByAnyChar(" \n"));
  for (Type type = text.type;; type.size = std::max(0.95 * type.size, smallest_type)) {
    const bool is_smallest = type.size <= smallest_type;
    // Smaller type is better than a broken word, up to a point.
    const bool may_break = is_smallest || type.size < text.type.size / 3;
    const auto is_broken = [&](std::string_view word) {
      return measure.WidthOf(word, type) > text.box.width;
    };
    const double height = measure.SizeOf(text.words, type, text.box.width).height;
    if (height <= text.box.height && (may_break || std::ranges::none_of(words, is_broken))) {
      Box box = text.box;
      box.top += text.gravity * (box.height - height);
      sheet.texts.push_back(TextIn(box, text.words, type, text.align));
      sheet.texts.back().colour = text.colour;
      return box.top + height;
    }
    if (is_smallest) return DoesNotFit(what, smallest_type);
  }
}

absl::Status DoesNotFit(std::string_view what, double smallest_type) {
  return absl::InvalidArgumentError(absl::StrCat(what, " does not fit in type of ", smallest_type,
                                                 " points; shorten it, or choose a larger trim"));
}

}  // namespace nonet
