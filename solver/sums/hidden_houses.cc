#include "solver/sums/hidden_houses.h"
#include <algorithm>
#include <set>
#include <utility>
#include <vector>
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

using Area = std::set<Cell>;

// The whole rows, or columns, of one grid that the cells touch.
Area LinesThrough(const Area& cells, Square along, const Geometry& geometry) {
  Area lines;
  const auto corner = std::ranges::find_if(geometry.grids(), [&](Square grid) {
    return std::ranges::all_of(cells, [&](Cell cell) { return geometry.GridHas(grid, cell); });
  });
  if (corner == geometry.grids().end()) return lines;
  for (const Cell cell : cells) {
    const auto [row, column] = geometry.SquareOf(cell);
    if (lines.contains(cell)) continue;
    const Square start =
        along == kRight ? Square{row, corner->column} : Square{corner->row, column};
    for (const Cell member : geometry.Ray(start, along, geometry.size())) lines.insert(member);
  }
  return lines;
}

}  // namespace

std::vector<House> HiddenHouses(const Topology& topology) {
  constexpr size_t kMostExtras = 200;
  std::set<Area> known;
  std::vector<Area> extras;
  for (const House& house : topology.houses()) {
    const auto [area, is_new] = known.emplace(house.cells.begin(), house.cells.end());
    if (is_new && house.clue) extras.push_back(*area);
  }
  std::vector<House> hidden;
  for (size_t i = 0; i < extras.size() && extras.size() <= kMostExtras; ++i) {
    for (const Square along : {kRight, kDown}) {
      Area rest = LinesThrough(extras[i], along, topology.geometry());
      for (const Area& extra : extras) {
        if (std::ssize(rest) > topology.size() && std::ranges::includes(rest, extra))
          std::erase_if(rest, [&](Cell cell) { return extra.contains(cell); });
      }
      if (std::ssize(rest) != topology.size() || !known.insert(rest).second) continue;
      hidden.push_back({HouseKind::kExtra, {rest.begin(), rest.end()}});
      extras.push_back(std::move(rest));
    }
  }
  return hidden;
}

}  // namespace nonet
