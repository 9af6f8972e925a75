#ifndef NONET_TOOLS_DRAW_SHAPES_LENGTH_H_
#define NONET_TOOLS_DRAW_SHAPES_LENGTH_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {

// A positive number and one of px, pt, mm, cm and in, or else of `unit`. The result is in points.
absl::StatusOr<double> ParseLength(std::string_view text, double unit);

// "6x9" in inches, "148x210mm", or the name of a paper size.
absl::StatusOr<Size> ParseTrim(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_SHAPES_LENGTH_H_
