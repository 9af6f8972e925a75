#ifndef NONET_TESTS_SUPPORT_NAIVE_LAYOUT_H_
#define NONET_TESTS_SUPPORT_NAIVE_LAYOUT_H_

#include <optional>
#include <utility>
#include <vector>
#include "proto/puzzle.pb.h"

namespace nonet {

// Where a record's cells are, worked out without the product's geometry.
class NaiveLayout {
 public:
  using Place = std::pair<int, int>;  // row and column

  explicit NaiveLayout(const v1::Puzzle& puzzle);

  int size() const { return size_; }
  int cell_count() const { return static_cast<int>(places_.size()); }
  const std::vector<Place>& corners() const { return corners_; }
  Place PlaceOf(int cell) const { return places_[cell]; }

  // -1 if there is none.
  int CellAt(int row, int column) const;
  int RegionOf(int cell) const;

  // The cell's place within the grid at that corner, if it is in it.
  std::optional<Place> PlaceIn(Place corner, int cell) const;

  std::vector<int> NeighboursOf(int cell) const;
  std::vector<int> RegionAround(int cell) const;

 private:
  int size_;
  std::vector<Place> corners_;
  std::vector<Place> places_;
  std::vector<int> regions_;
};

}  // namespace nonet

#endif  // NONET_TESTS_SUPPORT_NAIVE_LAYOUT_H_
