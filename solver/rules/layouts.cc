#include "solver/rules/layouts.h"
#include <algorithm>
#include <span>
#include <string_view>
#include <vector>
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Grids that each share a corner box with their diagonal neighbours, like the black
// squares of a chessboard, or the white.
std::vector<Square> Chequered(int rows, int columns, int parity = 0) {
  std::vector<Square> corners;
  for (int row = 0; row < rows; ++row) {
    for (int column = (row + parity) % 2; column < columns; column += 2)
      corners.push_back(6 * Square{row, column});
  }
  return corners;
}

}  // namespace

std::vector<GridLayout> KnownLayouts() {
  return {{"Samurai", Chequered(3, 3)},
          {"Twin", Chequered(2, 2)},
          {"Twin", Chequered(2, 2, 1)},
          {"Sohei", Chequered(3, 3, 1)},
          {"Gattai-8", Chequered(3, 5)},
          {"Shogun", Chequered(3, 7)},
          {"Sumo", Chequered(5, 5)},
          {"Butterfly", {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
          {"Flower", {{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
          {"Windmill", {{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}}},
          {"Windmill", {{0, 9}, {3, 0}, {6, 6}, {9, 12}, {12, 3}}}};
}

std::string_view LayoutName(int size, std::span<const Square> corners) {
  if (size != kClassicSize) return "";
  for (const GridLayout& layout : KnownLayouts()) {
    if (std::ranges::is_permutation(layout.corners, corners)) return layout.name;
  }
  return "";
}

}  // namespace nonet
