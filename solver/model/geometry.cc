#include "solver/model/geometry.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <cstdint>
#include <utility>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"

namespace nonet {

std::string SquareName(Square square) {
  return absl::StrCat("r", square.row + 1, "c", square.column + 1);
}

std::optional<Square> ParseSquareName(std::string_view name) {
  if (!absl::StartsWithIgnoreCase(name, "r")) return std::nullopt;
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(name.substr(1), absl::MaxSplits(absl::ByAnyChar("cC"), 1));
  uint32_t row = 0;
  uint32_t column = 0;
  if (!absl::SimpleAtoi(parts.first, &row) || !absl::SimpleAtoi(parts.second, &column) ||
      std::max(row, column) > kMaxCanvasSide + 1)
    return std::nullopt;
  return Square{static_cast<int>(row) - 1, static_cast<int>(column) - 1};
}

std::optional<BoxShape> BoxShapeFor(int size) {
  std::optional<BoxShape> shape;
  for (int height = 2; height * height <= size; ++height) {
    if (size % height == 0) shape = BoxShape{.height = height, .width = size / height};
  }
  return shape;
}

std::vector<int> BoxRegions(int size) {
  std::vector<int> regions;
  if (const std::optional<BoxShape> box = BoxShapeFor(size)) {
    for (int cell = 0; cell < size * size; ++cell) {
      regions.push_back(cell / size / box->height * box->height + cell % size / box->width);
    }
  }
  return regions;
}

absl::Status ValidateSize(int size) {
  if (size >= kMinSize && size <= kMaxSize) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrFormat("size %d is not between %d and %d", size, kMinSize, kMaxSize));
}

absl::StatusOr<Geometry> Geometry::Create(int size, std::span<const Square> grids,
                                          std::span<const int> regions) {
  NONET_RETURN_IF_ERROR(ValidateSize(size));
  constexpr Square kSingleGrid[] = {{0, 0}};
  Geometry geometry;
  geometry.size_ = size;
  NONET_RETURN_IF_ERROR(geometry.PlaceGrids(grids.empty() ? kSingleGrid : grids));
  NONET_RETURN_IF_ERROR(regions.empty() ? geometry.DivideIntoBoxes()
                                        : geometry.DivideInto(regions));
  return geometry;
}

Geometry Geometry::WithoutRegions(int size) {
  return Create(size, {}, std::vector(size * size, kNoRegion)).value();
}

absl::Status Geometry::PlaceGrids(std::span<const Square> grids) {
  for (const Square corner : grids) {
    const auto fault = [&](std::string_view cause) {
      return absl::InvalidArgumentError(
          absl::StrFormat("grids: grid %d, at row %d and column %d, %s", grids_.size() + 1,
                          corner.row, corner.column, cause));
    };
    if (std::min(corner.row, corner.column) < 0 ||
        std::max(corner.row, corner.column) > kMaxCanvasSide - size_)
      return fault(absl::StrFormat("is not within the largest canvas, %dx%d", kMaxCanvasSide,
                                   kMaxCanvasSide));
    if (std::ranges::count(grids_, corner) > 0) return fault("is listed twice");
    if (std::ssize(grids_) == kMaxGrids)
      return fault(absl::StrCat("is past the limit of ", kMaxGrids, " grids"));
    grids_.push_back(corner);
    rows_ = std::max(rows_, corner.row + size_);
    columns_ = std::max(columns_, corner.column + size_);
  }
  canvas_.resize(rows_ * columns_);
  for (const Square corner : grids_) {
    for (int row = corner.row; row < corner.row + size_; ++row)
      std::fill_n(&canvas_[row * columns_ + corner.column], size_, Cell(0));
  }
  squares_.reserve(canvas_.size());
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      std::optional<Cell>& cell = canvas_[row * columns_ + column];
      if (!cell) continue;
      cell = Cell(cell_count());
      squares_.push_back({row, column});
    }
  }
  if (cell_count() <= kMaxCells) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrFormat("grids: they have %d cells, and the limit is %d", cell_count(), kMaxCells));
}

absl::Status Geometry::DivideIntoBoxes() {
  const std::optional<BoxShape> box = BoxShapeFor(size_);
  if (!box) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "a %dx%d grid has no rectangular boxes, so it needs regions", size_, size_));
  }
  for (int number = 1; const Square corner : grids_) {
    if (corner.row % box->height != 0 || corner.column % box->width != 0) {
      return absl::InvalidArgumentError(absl::StrFormat(
          "grids: grid %d, at row %d and column %d, does not align with the boxes; its row must be "
          "a multiple of %d, and its column of %d",
          number, corner.row, corner.column, box->height, box->width));
    }
    ++number;
  }
  region_of_.resize(cell_count());
  for (const Cell first : cells()) {
    const Square corner = SquareOf(first);
    if (corner.row % box->height != 0 || corner.column % box->width != 0) continue;
    CellList& region = regions_.emplace_back(size_);
    for (int i = 0; i < size_; ++i) {
      region[i] = *CellAt(corner + Square{i / box->width, i % box->width});
      region_of_[region[i]] = static_cast<int>(regions_.size()) - 1;
    }
  }
  return absl::OkStatus();
}

absl::Status Geometry::DivideInto(std::span<const int> regions) {
  if (std::ssize(regions) != cell_count()) {
    return absl::InvalidArgumentError(
        absl::StrFormat("regions: %d entries for %d cells", regions.size(), cell_count()));
  }
  region_of_.assign(regions.begin(), regions.end());
  regions_.resize(cell_count() / size_);
  for (const Cell cell : cells()) {
    if (RegionOf(cell) == kNoRegion) continue;
    if (RegionOf(cell) < 0 || RegionOf(cell) >= std::ssize(regions_)) {
      return absl::InvalidArgumentError(
          absl::StrFormat("regions: %s is in region %d, but they run from 0 to %d", NameOf(cell),
                          RegionOf(cell), regions_.size() - 1));
    }
    regions_[RegionOf(cell)].push_back(cell);
  }
  const bool covers_all = std::ranges::count(regions, kNoRegion) == 0;
  for (int number = 0; const CellList& region : regions_) {
    if (std::ssize(region) > size_ || (covers_all && std::ssize(region) < size_)) {
      return absl::InvalidArgumentError(
          absl::StrFormat("regions: region %d has %d cells, not %d", number, region.size(), size_));
    }
    ++number;
  }
  return absl::OkStatus();
}

bool Geometry::GridHas(Square corner, Cell cell) const {
  const auto [row, column] = SquareOf(cell) - corner;
  return std::min(row, column) >= 0 && std::max(row, column) < size_;
}

std::optional<Cell> Geometry::CellAt(Square square) const {
  const auto [row, column] = square;
  if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return std::nullopt;
  return canvas_[row * columns_ + column];
}

CellList Geometry::Ray(Square start, Square step, int most) const {
  CellList ray;
  ray.reserve(size_);
  for (Square square = start; std::ssize(ray) < most && CellAt(square); square = square + step)
    ray.push_back(*CellAt(square));
  return ray;
}

}  // namespace nonet
