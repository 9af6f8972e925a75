#include "tools/draw/shapes/length.h"

#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "tools/draw/shapes/plane.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// Takes a unit off the end of the text.
double ConsumeUnit(std::string_view& text, double otherwise) {
  constexpr std::pair<std::string_view, double> kUnits[] = {
      {"px", kPixel}, {"pt", 1}, {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"in", kInch}};
  for (const auto& [name, points] : kUnits) {
    if (absl::ConsumeSuffix(&text, name)) return points;
  }
  return otherwise;
}

}  // namespace

absl::StatusOr<double> ParseLength(std::string_view text, double unit) {
  std::string_view digits = text;
  unit = ConsumeUnit(digits, unit);
  double number = 0;
  if (absl::SimpleAtod(digits, &number) && std::isfinite(number) && number > 0)
    return number * unit;
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(text), " is not a length, such as 600px, 90mm or 4in"));
}

absl::StatusOr<Size> ParseTrim(std::string_view text) {
  const std::string plain =
      absl::StrReplaceAll(absl::AsciiStrToLower(text), {{"×", "x"}, {" ", ""}});
  if (plain == "a4") return Size{210 * kMillimetre, 297 * kMillimetre};
  if (plain == "a5") return Size{148 * kMillimetre, 210 * kMillimetre};
  if (plain == "letter") return Size{8.5 * kInch, 11 * kInch};

  std::string_view sides = plain;
  const double unit = ConsumeUnit(sides, kInch);
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(sides, absl::MaxSplits('x', 1));
  const absl::StatusOr<double> width = ParseLength(parts.first, unit);
  const absl::StatusOr<double> height = ParseLength(parts.second, unit);
  if (width.ok() && height.ok()) return Size{*width, *height};
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(text), " is not a trim size, such as 6x9, 148x210mm, a4, a5 or letter"));
}

}  // namespace nonet
