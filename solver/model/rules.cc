#include "solver/model/rules.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

absl::Status ValidateRegions(const std::vector<int>& regions, int size) {
  if (regions.empty()) {
    if (BoxShapeFor(size)) return absl::OkStatus();
    return absl::InvalidArgumentError(
        absl::StrFormat("a %dx%d grid has no rectangular boxes, so it needs regions", size, size));
  }
  const int cell_count = size * size;
  if (std::ssize(regions) != cell_count) {
    return absl::InvalidArgumentError(
        absl::StrFormat("regions: %d entries for %d cells", regions.size(), cell_count));
  }
  for (int i = 0; i < cell_count; ++i) {
    if (regions[i] < 0 || regions[i] >= size) {
      return absl::InvalidArgumentError(
          absl::StrFormat("regions: %s is in region %d, but they run from 0 to %d",
                          CellName(Cell(i), size), regions[i], size - 1));
    }
  }
  for (int region = 0; region < size; ++region) {
    if (const auto count = std::ranges::count(regions, region); count != size) {
      return absl::InvalidArgumentError(
          absl::StrFormat("regions: region %d has %d cells, not %d", region, count, size));
    }
  }
  return absl::OkStatus();
}

}  // namespace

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

absl::Status ValidateRules(const Rules& rules) {
  NONET_RETURN_IF_ERROR(ValidateSize(rules.size));
  if (rules.windows) {
    const std::optional<BoxShape> box = BoxShapeFor(rules.size);
    if (!box || box->height != box->width) {
      return absl::InvalidArgumentError("windows need a size of 4, 9, 16 or 25");
    }
  }
  return ValidateRegions(rules.regions, rules.size);
}

}  // namespace nonet
