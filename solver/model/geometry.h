#ifndef NONET_SOLVER_MODEL_GEOMETRY_H_
#define NONET_SOLVER_MODEL_GEOMETRY_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <cstdint>
#include <string_view>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/model/types.h"

namespace nonet {

// Rows and columns are named with two digits at most.
inline constexpr int kMaxCanvasSide = 99;
inline constexpr int kMaxGrids = 64;

// A place on the canvas, from 0, which need not have a cell; or a step between two places.
struct Square {
  int row = 0;
  int column = 0;

  friend Square operator+(Square a, Square b) { return {a.row + b.row, a.column + b.column}; }
  friend Square operator-(Square a, Square b) { return {a.row - b.row, a.column - b.column}; }
  friend Square operator*(int times, Square a) { return {times * a.row, times * a.column}; }
  friend auto operator<=>(const Square&, const Square&) = default;
};

inline constexpr Square kUp = {-1, 0};
inline constexpr Square kLeft = {0, -1};
inline constexpr Square kDown = {1, 0};
inline constexpr Square kRight = {0, 1};
inline constexpr Square kSides[] = {kUp, kLeft, kDown, kRight};

// The name that people use, such as "r3c7".
std::string SquareName(Square square);

// Reads such a name, in either case. Its numbers may go one beyond the largest canvas.
std::optional<Square> ParseSquareName(std::string_view name);

// The cells that a valid record lists by number.
inline CellList CellsNumbered(std::span<const int32_t> numbers) {
  return CellList(numbers.begin(), numbers.end());  // NOLINT(modernize-return-braced-init-list)
}

struct BoxShape {
  int height;
  int width;
};

// The squarest box that is at least as wide as high. A prime size has none.
std::optional<BoxShape> BoxShapeFor(int size);

// Each cell's box in a single grid, in reading order. Empty for a prime size.
std::vector<int> BoxRegions(int size);

inline constexpr int kNoRegion = -1;

absl::Status ValidateSize(int size);

// Where a puzzle's cells are: one grid, or several that overlap, on a canvas.
// Cells are numbered in reading order, passing over the squares that have none.
class Geometry {
 public:
  // With no `grids` there is one, and with no `regions` they are the boxes.
  static absl::StatusOr<Geometry> Create(int size, std::span<const Square> grids = {},
                                         std::span<const int> regions = {});

  // A single grid of a valid size.
  static Geometry WithoutRegions(int size);

  // The number of digits, and the side of each grid.
  int size() const { return size_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int cell_count() const { return static_cast<int>(squares_.size()); }
  auto cells() const { return FirstN<Cell>(cell_count()); }

  // The top left corner of each.
  std::span<const Square> grids() const { return grids_; }
  bool is_single_grid() const { return rows_ == size_ && columns_ == size_; }
  bool GridHas(Square corner, Cell cell) const;

  Square SquareOf(Cell cell) const { return squares_[cell]; }
  std::optional<Cell> CellAt(Square square) const;
  std::string NameOf(Cell cell) const { return SquareName(SquareOf(cell)); }

  // Up to `most` cells in a straight line, as far as the first square without one.
  CellList Ray(Square start, Square step, int most = kMaxCanvasSide) const;

  // Each in reading order. Where cells are in no region, some have fewer than `size`.
  std::span<const CellList> regions() const { return regions_; }
  int RegionOf(Cell cell) const { return region_of_[cell]; }

 private:
  Geometry() = default;
  absl::Status PlaceGrids(std::span<const Square> grids);
  absl::Status DivideIntoBoxes();
  absl::Status DivideInto(std::span<const int> regions);

  int size_ = 0;
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Square> grids_;
  VectorBy<Cell, Square> squares_;
  std::vector<std::optional<Cell>> canvas_;  // in reading order
  VectorBy<Cell, int> region_of_;
  std::vector<CellList> regions_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_GEOMETRY_H_
