#include "tools/draw/pdf/functions.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace nonet {
namespace {

constexpr int kDeepestFunction = 8;

// The function's, or else these.
std::vector<double> NumbersOr(const PdfObject& function, const std::string& key,
                              const std::vector<double>& usual) {
  std::vector<double> numbers = NumbersOf(EntryOf(function, key));
  if (numbers.empty()) return usual;
  return numbers;
}

double Interpolate(double x, double low, double high, double new_low, double new_high) {
  return high == low ? new_low : std::lerp(new_low, new_high, (x - low) / (high - low));
}

std::vector<double> EvaluateSampled(const PdfObject& function, double x,
                                    std::span<const double> domain) {
  const std::vector<double> sizes = NumbersOf(EntryOf(function, "/Size"));
  const std::vector<double> decode =
      NumbersOr(function, "/Decode", NumbersOf(EntryOf(function, "/Range")));
  const int bits = EntryOf(function, "/BitsPerSample").getIntValueAsInt();
  if (sizes.size() != 1 || sizes[0] < 1 || (bits != 8 && bits != 16))
    throw Unprintable("a gradient or spot colour with an unusual table");
  const std::vector<double> encode = NumbersOr(function, "/Encode", {0, sizes[0] - 1});
  const auto sample = static_cast<size_t>(std::lround(std::clamp(
      Interpolate(x, domain[0], domain[1], encode.at(0), encode.at(1)), 0.0, sizes[0] - 1)));
  const std::string table = DataOf(function);
  std::vector<double> values(decode.size() / 2);
  for (size_t i = 0; i < values.size(); ++i) {
    const auto high_byte =
        static_cast<uint8_t>(table.at((sample * values.size() + i) * (bits / 8)));
    values[i] = std::lerp(decode[2 * i], decode[2 * i + 1], high_byte / 255.0);
  }
  return values;
}

std::vector<double> EvaluateExponential(const PdfObject& function, double x) {
  std::vector<double> values = NumbersOr(function, "/C0", {0});
  const std::vector<double> ends = NumbersOr(function, "/C1", {1});
  const double share = std::pow(x, EntryOf(function, "/N").getNumericValue());
  for (size_t i = 0; i < values.size(); ++i) values[i] = std::lerp(values[i], ends.at(i), share);
  return values;
}

std::vector<double> EvaluateWithin(const PdfObject& function, double x, int depth) {
  const std::vector<double> domain = NumbersOf(EntryOf(function, "/Domain"));
  const PdfObject type = EntryOf(function, "/FunctionType");
  if (depth > 0 && domain.size() == 2 && domain[0] <= domain[1] && type.isInteger()) {
    x = std::clamp(x, domain[0], domain[1]);
    if (type.getIntValue() == 0) return EvaluateSampled(function, x, domain);
    if (type.getIntValue() == 2) return EvaluateExponential(function, x);
    if (type.getIntValue() == 3) {
      std::vector<double> bounds = NumbersOf(EntryOf(function, "/Bounds"));
      const auto piece = static_cast<size_t>(
          std::ranges::count_if(bounds, [&](double bound) { return bound <= x; }));
      bounds.insert(bounds.begin(), domain[0]);
      bounds.push_back(domain[1]);
      const std::vector<double> encode = NumbersOf(EntryOf(function, "/Encode"));
      return EvaluateWithin(ItemsOf(EntryOf(function, "/Functions")).at(piece),
                            Interpolate(x, bounds[piece], bounds[piece + 1], encode.at(2 * piece),
                                        encode.at(2 * piece + 1)),
                            depth - 1);
    }
  }
  throw Unprintable("a gradient or spot colour that a program defines");
}

}  // namespace

std::vector<double> Evaluate(const PdfObject& function, double input) {
  if (!function.isArray()) return EvaluateWithin(function, input, kDeepestFunction);
  std::vector<double> values;
  for (const PdfObject& part : ItemsOf(function))
    values.push_back(EvaluateWithin(part, input, kDeepestFunction).at(0));
  return values;
}

}  // namespace nonet
