#ifndef NONET_TOOLS_DRAW_ASSETS_PICTURES_H_
#define NONET_TOOLS_DRAW_ASSETS_PICTURES_H_

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "tools/draw/pdf/finish_pdf.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// A PNG or JPEG, upright, and on white where it is transparent. With black ink, it is grey.
absl::StatusOr<std::shared_ptr<const Picture>> LoadPicture(const std::string& path, Inking ink);

// Words for a picture that is placed at under 300 dots an inch, or nothing.
std::string CoarsenessOf(const PlacedPicture& placed);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_ASSETS_PICTURES_H_
