#include "tests/support/naive_layout.h"
#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <vector>
#include "proto/puzzle.pb.h"
#include "tools/io/batch.h"

namespace nonet {

NaiveLayout::NaiveLayout(const v1::Puzzle& puzzle)
    : size_(puzzle.size() != 0 ? puzzle.size()
                               : static_cast<int>(std::sqrt(puzzle.givens().size()))),
      regions_(puzzle.regions().begin(), puzzle.regions().end()) {
  for (const v1::GridCorner& corner : puzzle.grids())
    corners_.emplace_back(corner.row(), corner.column());
  if (corners_.empty()) corners_ = {{0, 0}};
  std::set<Place> places;
  for (const auto& [top, left] : corners_) {
    for (int i = 0; i < size_ * size_; ++i) places.emplace(top + i / size_, left + i % size_);
  }
  places_.assign(places.begin(), places.end());
  if (!regions_.empty()) return;
  int height = static_cast<int>(std::sqrt(size_));
  while (size_ % height != 0) --height;
  for (const auto& [row, column] : places_)
    regions_.push_back(row / height * 100 + column / (size_ / height));
}

int NaiveLayout::CellAt(int row, int column) const {
  const auto [first, last] = std::ranges::equal_range(places_, Place(row, column));
  return first == last ? -1 : static_cast<int>(first - places_.begin());
}

int NaiveLayout::RegionOf(int cell) const { return regions_[cell]; }

std::optional<NaiveLayout::Place> NaiveLayout::PlaceIn(Place corner, int cell) const {
  const int row = places_[cell].first - corner.first;
  const int column = places_[cell].second - corner.second;
  if (row < 0 || column < 0 || row >= size_ || column >= size_) return std::nullopt;
  return Place(row, column);
}

std::vector<int> NaiveLayout::NeighboursOf(int cell) const {
  const auto [row, column] = places_[cell];
  std::vector<int> neighbours = {CellAt(row - 1, column), CellAt(row + 1, column),
                                 CellAt(row, column - 1), CellAt(row, column + 1)};
  std::erase(neighbours, -1);
  return neighbours;
}

std::vector<int> NaiveLayout::RegionAround(int cell) const {
  std::vector<int> cells;
  for (int other = 0; other < cell_count() && RegionOf(cell) >= 0; ++other) {
    if (RegionOf(other) == RegionOf(cell)) cells.push_back(other);
  }
  return cells;
}

}  // namespace nonet
