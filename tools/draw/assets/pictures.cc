#include "tools/draw/assets/pictures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/draw/pdf/finish_pdf.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/small_file.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kLargestFile = size_t{200} << 20;
constexpr int64_t kMostPixels = 100'000'000;
constexpr int kLongestSide = 32'000;  // Cairo takes little more.

template <typename T>
using Referenced = std::unique_ptr<T, decltype(&g_object_unref)>;

void RefuseIfHuge(GdkPixbufLoader* loader, int width, int height, void* is_huge) {
  if (int64_t{width} * height <= kMostPixels && std::max(width, height) <= kLongestSide) return;
  *static_cast<bool*>(is_huge) = true;
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

Picture PictureOf(const GdkPixbuf* source, Inking ink) {
  Picture picture = {gdk_pixbuf_get_width(source), gdk_pixbuf_get_height(source)};
  const int channels = gdk_pixbuf_get_n_channels(source);
  picture.pixels.reserve(static_cast<size_t>(picture.width) * picture.height);
  for (ptrdiff_t y = 0; y < picture.height; ++y) {
    const uint8_t* pixel = gdk_pixbuf_read_pixels(source) + y * gdk_pixbuf_get_rowstride(source);
    for (int x = 0; x < picture.width; ++x, pixel += channels) {
      const uint32_t opacity = channels == 4 ? pixel[3] : 255;
      const auto part = [&](int i) { return 255 - (255 - pixel[i]) * opacity / 255; };
      const uint32_t grey = (30 * part(0) + 59 * part(1) + 11 * part(2)) / 100;
      picture.pixels.push_back(ink == Inking::kBlack ? 0x010101 * grey
                                                     : part(0) << 16 | part(1) << 8 | part(2));
    }
  }
  return picture;
}

}  // namespace

absl::StatusOr<std::shared_ptr<const Picture>> LoadPicture(const std::string& path, Inking ink) {
  const absl::StatusOr<std::string> file = ReadSmallFile(path, kLargestFile);
  if (!file.ok())
    return absl::InvalidArgumentError(absl::StrCat(
        file.status().message(),
        "; give the path of a PNG or JPEG, from the folder of the file that names it"));
  const std::string& bytes = *file;
  const bool is_png = bytes.starts_with("\x89PNG");
  const Referenced<GdkPixbufLoader> loader(
      gdk_pixbuf_loader_new_with_type(is_png ? "png" : "jpeg", nullptr), g_object_unref);
  bool is_huge = false;
  g_signal_connect(loader.get(), "size-prepared", reinterpret_cast<GCallback>(RefuseIfHuge),
                   &is_huge);
  const bool is_written =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  // The loader would show what it has of a file that is cut off.
  const bool is_whole =
      gdk_pixbuf_loader_close(loader.get(), nullptr) != 0 && is_written &&
      (is_png ? absl::StrContains(bytes, "IEND")
              : bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) != std::string::npos);
  if (is_huge)
    return absl::InvalidArgumentError(
        absl::StrCat(Printable(path), " has over ", kMostPixels / 1'000'000,
                     " million pixels, or a side of over ", kLongestSide, "; scale it down"));
  GdkPixbuf* const loaded = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!is_whole || loaded == nullptr)
    return absl::InvalidArgumentError(absl::StrCat(
        Printable(path), " is damaged, or is not a PNG or JPEG; export it again as one of those"));
  const Referenced<GdkPixbuf> upright(gdk_pixbuf_apply_embedded_orientation(loaded),
                                      g_object_unref);
  return std::make_shared<const Picture>(PictureOf(upright.get(), ink));
}

std::string CoarsenessOf(const PlacedPicture& placed) {
  constexpr double kFineEnough = 300;
  const double dots = placed.picture->width / placed.box.width * kInch;
  if (dots > kFineEnough - 1) return "";
  return absl::StrFormat(
      "it prints at %.0f dpi, and may look blurred; at this shape, 300 dpi takes %.0fx%.0f pixels",
      dots, std::ceil(placed.box.width / kInch * kFineEnough),
      std::ceil(placed.box.height / kInch * kFineEnough));
}

}  // namespace nonet
