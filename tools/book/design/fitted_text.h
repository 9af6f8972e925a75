#ifndef NONET_TOOLS_BOOK_DESIGN_FITTED_TEXT_H_
#define NONET_TOOLS_BOOK_DESIGN_FITTED_TEXT_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// Text that shrinks from `type` until it fits its box.
struct FittedText {
  std::string words;
  Type type;
  Box box;
  Align align = Align::kLeft;
  double gravity = 0;  // 0 at the top of the box, 1 at its foot
  Colour colour = kBlack;
};

// Adds the text to the sheet, and returns the height at which it ends. `what` names it in the
// error that it cannot fit in type of the smallest size.
absl::StatusOr<double> Fit(const FittedText& text, std::string_view what, double smallest_type,
                           const TextMeasure& measure, Sheet& sheet);

absl::Status DoesNotFit(std::string_view what, double smallest_type);

// Text that starts at the top of `box`, and wraps to its width.
Text TextIn(Box box, std::string_view words, Type type, Align align = Align::kLeft);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_DESIGN_FITTED_TEXT_H_
