#include "tools/draw/pdf/colour_space.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "tools/draw/pdf/functions.h"

namespace nonet {
namespace {

constexpr int kLevels = 256;
constexpr size_t kMostPixels = 40'000'000;

char ByteOf(double grey) {
  return static_cast<char>(std::lround((kLevels - 1) * std::clamp(grey, 0.0, 1.0)));
}

// Lightness is 0 to 100, and grey is as in sRGB.
double GreyOfLightness(double lightness) {
  const double luminance = lightness > 8 ? std::pow((lightness + 16) / 116, 3) : lightness / 903.3;
  return luminance > 0.0031308 ? 1.055 * std::pow(luminance, 1 / 2.4) - 0.055 : 12.92 * luminance;
}

// Each row starts on a whole byte. Of 16 bits, the upper 8 will do.
std::string GreysOfPicture(const PdfObject& picture) {
  const ColourSpace space = ColourSpace::Of(EntryOf(picture, "/ColorSpace"));
  const size_t width = EntryOf(picture, "/Width").getUIntValue();
  const size_t height = EntryOf(picture, "/Height").getUIntValue();
  if (std::max(width, height) > kMostPixels || width * height > kMostPixels)
    throw Unprintable(absl::StrCat("a picture of over ", kMostPixels, " pixels"));
  const std::string samples = DataOf(picture);
  const int bits = EntryOf(picture, "/BitsPerComponent").getIntValueAsInt();
  const size_t row_bytes = (width * space.components() * bits + 7) / 8;
  std::vector<double> ranges = NumbersOf(EntryOf(picture, "/Decode"));
  if (ranges.empty()) ranges = space.SampleRanges(bits);
  if (bits < 1 || 16 % bits != 0 || samples.size() < row_bytes * height ||
      std::ssize(ranges) != 2 * space.components())
    throw Unprintable("a damaged picture");

  const int kept_bits = std::min(bits, 8);
  const int greatest = (1 << kept_bits) - 1;
  std::string greys(width * height, '\0');
  std::vector<double> colour(space.components());
  for (size_t row = 0; row < height; ++row) {
    for (size_t column = 0, bit = 8 * row * row_bytes; column < width; ++column) {
      for (size_t i = 0; i < colour.size(); ++i, bit += bits) {
        const int sample =
            static_cast<uint8_t>(samples[bit / 8]) >> (8 - kept_bits - bit % 8) & greatest;
        colour[i] = ranges[2 * i] + (ranges[2 * i + 1] - ranges[2 * i]) * sample / greatest;
      }
      greys[row * width + column] = ByteOf(space.GreyOf(colour));
    }
  }
  return greys;
}

}  // namespace

ColourSpace ColourSpace::Of(const PdfObject& description) {
  return Within(description, /*depth=*/3);
}

ColourSpace ColourSpace::Within(const PdfObject& description, int depth) {
  const std::vector<PdfObject> parts =
      description.isArray() ? ItemsOf(description) : std::vector{description};
  const std::string name =
      depth > 0 && !parts.empty() && parts[0].isName() ? parts[0].getName() : "";
  if (name == "/DeviceGray" || name == "/CalGray") return ColourSpace(1);
  if (name == "/DeviceRGB" || name == "/CalRGB") return ColourSpace(3);
  if (name == "/DeviceCMYK") return ColourSpace(4);
  if (name == "/ICCBased") {
    if (const PdfObject alternate = EntryOf(parts.at(1), "/Alternate"); !alternate.isNull())
      return Within(alternate, depth - 1);
    const int components = EntryOf(parts.at(1), "/N").getIntValueAsInt();
    if (components == 1 || components == 3 || components == 4) return ColourSpace(components);
  }
  if (name == "/Lab") {
    ColourSpace lab(3);
    lab.family_ = Family::kLab;
    return lab;
  }
  if (name == "/Indexed") return Indexed(Within(parts.at(1), depth - 1), parts.at(3));
  if (name == "/Separation" || (name == "/DeviceN" && ItemsOf(parts.at(1)).size() == 1))
    return Spot(Within(parts.at(2), depth - 1), parts.at(3));
  throw Unprintable(name == "/DeviceN" ? "a mix of spot colours" : "an unknown kind of colour");
}

ColourSpace ColourSpace::Indexed(const ColourSpace& base, const PdfObject& lookup) {
  const std::string table = lookup.isStream() ? DataOf(lookup) : lookup.getStringValue();
  const std::vector<double> ranges = base.SampleRanges(8);
  ColourSpace space;
  space.family_ = Family::kIndexed;
  std::vector<double> colour(base.components());
  for (size_t start = 0; start + colour.size() <= table.size() && space.greys_.size() < kLevels;
       start += colour.size()) {
    for (size_t i = 0; i < colour.size(); ++i)
      colour[i] = std::lerp(ranges[2 * i], ranges[2 * i + 1],
                            static_cast<uint8_t>(table[start + i]) / (kLevels - 1.0));
    space.greys_.push_back(base.GreyOf(colour));
  }
  if (space.greys_.empty()) throw Unprintable("an empty palette");
  return space;
}

ColourSpace ColourSpace::Spot(const ColourSpace& alternate, const PdfObject& tint_transform) {
  ColourSpace space;
  space.family_ = Family::kSpot;
  for (int tint = 0; tint < kLevels; ++tint)
    space.greys_.push_back(alternate.GreyOf(Evaluate(tint_transform, tint / (kLevels - 1.0))));
  return space;
}

double ColourSpace::GreyOf(std::span<const double> colour) const {
  if (std::ssize(colour) != components_)
    throw Unprintable("a colour with the wrong number of parts");
  if (family_ == Family::kLab) return GreyOfLightness(colour[0]);
  if (family_ != Family::kDevice) {
    const double place = family_ == Family::kSpot ? (kLevels - 1) * colour[0] : colour[0];
    return greys_[std::lround(std::clamp(place, 0.0, static_cast<double>(greys_.size() - 1)))];
  }
  if (components_ == 1) return colour[0];
  // The weights are those of the PDF standard.
  const double mix = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
  return components_ == 3 ? mix : 1 - std::min(1.0, mix + colour[3]);
}

std::vector<double> ColourSpace::InitialColour() const {
  std::vector<double> colour(components_);
  if (family_ == Family::kSpot || components_ == 4) colour.back() = 1;
  return colour;
}

std::vector<double> ColourSpace::SampleRanges(int bits) const {
  if (family_ == Family::kLab) return {0, 100, -100, 100, -100, 100};
  if (family_ == Family::kIndexed) return {0, std::pow(2, bits) - 1};
  std::vector<double> ranges;
  for (int i = 0; i < components_; ++i) ranges.insert(ranges.end(), {0, 1});
  return ranges;
}

bool IsPatternSpace(const PdfObject& description) {
  return (description.isArray() ? description.getArrayItem(0) : description)
      .isNameAndEquals("/Pattern");
}

void MakePictureGrey(const PdfObject& picture) {
  PdfObject keys = picture.getDict();
  const PdfObject mask = keys.getKey("/SMask");
  if (keys.getKey("/ImageMask").isBool() && keys.getKey("/ImageMask").getBoolValue()) return;
  const bool has_fitting_mask =
      mask.isStream() && std::ranges::all_of(std::array{"/Width", "/Height"}, [&](const char* key) {
        return EntryOf(mask, key).getIntValue() == keys.getKey(key).getIntValue();
      });
  if (!has_fitting_mask && ColourSpace::Of(keys.getKey("/ColorSpace")).is_grey()) {
    keys.replaceKey("/ColorSpace", PdfObject::newName("/DeviceGray"));
    return;
  }
  if (keys.getKey("/Mask").isArray())
    throw Unprintable("a picture in which one colour is transparent");
  std::string greys = GreysOfPicture(picture);
  if (has_fitting_mask) {
    const auto share = [](char byte) { return static_cast<uint8_t>(byte) / (kLevels - 1.0); };
    std::ranges::transform(greys, GreysOfPicture(mask), greys.begin(),
                           [&](char grey, char opacity) {
                             return ByteOf(std::lerp(1.0, share(grey), share(opacity)));
                           });
    keys.removeKey("/SMask");
  }
  keys.removeKey("/Decode");
  keys.replaceKey("/BitsPerComponent", PdfObject::newInteger(8));
  keys.replaceKey("/ColorSpace", PdfObject::newName("/DeviceGray"));
  SetData(picture, greys);
}

void MakeGradientGrey(const PdfObject& shading, QPDF& pdf) {
  PdfObject keys = shading.isStream() ? shading.getDict() : shading;
  const ColourSpace space = ColourSpace::Of(keys.getKey("/ColorSpace"));
  keys.replaceKey("/ColorSpace", PdfObject::newName("/DeviceGray"));
  if (space.is_grey()) return;
  const int type = keys.getKey("/ShadingType").getIntValueAsInt();
  if (type != 2 && type != 3)
    throw Unprintable("a coloured gradient that is neither straight nor round");
  if (keys.hasKey("/Background"))
    keys.replaceKey("/Background", PdfObject::newArray({PdfObject::newReal(
                                       space.GreyOf(NumbersOf(keys.getKey("/Background"))))}));
  const PdfObject domain =
      keys.hasKey("/Domain") ? keys.getKey("/Domain") : PdfObject::parse("[0 1]");
  const std::vector<double> ends = NumbersOf(domain);
  std::string greys;
  for (int step = 0; step < kLevels; ++step)
    greys += ByteOf(space.GreyOf(Evaluate(
        keys.getKey("/Function"), std::lerp(ends.at(0), ends.at(1), step / (kLevels - 1.0)))));
  PdfObject table = pdf.newStream();
  table.replaceDict(PdfObject::parse(
      absl::StrCat("<</FunctionType 0 /Range [0 1] /BitsPerSample 8 /Size [", kLevels, "]>>")));
  table.getDict().replaceKey("/Domain", domain);
  SetData(table, greys);
  keys.replaceKey("/Function", table);
}

}  // namespace nonet
