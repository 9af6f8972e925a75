#ifndef NONET_SOLVER_RULES_LAYOUTS_H_
#define NONET_SOLVER_RULES_LAYOUTS_H_

#include <span>
#include <string_view>
#include <vector>
#include "solver/model/geometry.h"

namespace nonet {

// A well-known arrangement of overlapping 9x9 grids.
struct GridLayout {
  std::string_view name;
  std::vector<Square> corners;  // in reading order
};

// A mirror image has an entry of its own, after the usual form.
std::vector<GridLayout> KnownLayouts();

// Such as "Samurai". It is empty for any other arrangement.
std::string_view LayoutName(int size, std::span<const Square> corners);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_LAYOUTS_H_
