#include "tools/book/themes/furniture.h"

#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/book/design/fitted_text.h"
#include "tools/book/themes/leaf.h"

namespace nonet {

Furniture FurnitureOf(v1::Theme theme) {
  switch (theme) {
    case v1::THEME_CLASSIC:
      return ClassicFurniture();
    case v1::THEME_MODERN:
      return ModernFurniture();
    case v1::THEME_CHILDREN:
      return ChildrensFurniture();
    default:
      return PlainFurniture();
  }
}

absl::Status PlaceAll(std::initializer_list<std::pair<FittedText, std::string_view>> texts,
                      const Leaf& leaf) {
  for (const auto& [text, what] : texts) NONET_RETURN_IF_ERROR(leaf.Place(text, what).status());
  return absl::OkStatus();
}

}  // namespace nonet
