#include "tools/formats/parsing/patches.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"

namespace nonet {

std::vector<int> NumberPatches(int size, absl::FunctionRef<bool(int cell, int next)> are_joined) {
  const int count = size * size;
  std::vector<int> patches(count, -1);
  int next_patch = 0;
  for (int first = 0; first < count; ++first) {
    if (patches[first] >= 0) continue;
    for (std::vector<int> open = {first}; !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      patches[cell] = next_patch;
      for (const int other : {cell - size, cell - 1, cell + 1, cell + size}) {
        const bool touches = other >= 0 && other < count &&
                             (other / size == cell / size || other % size == cell % size);
        if (touches && patches[other] < 0 &&
            are_joined(std::min(cell, other), std::max(cell, other))) {
          open.push_back(other);
        }
      }
    }
    ++next_patch;
  }
  return patches;
}

absl::Status AddCages(std::span<const int> patches, std::span<const int> sums, v1::Puzzle& puzzle) {
  const auto fault = [&](int cell, std::string_view what) {
    return absl::InvalidArgumentError(
        absl::StrCat("the cage at ", CellName(Cell(cell), puzzle.size()), " has ", what));
  };
  for (int cell = 0; cell < std::ssize(patches); ++cell) {
    v1::Cage& cage = patches[cell] == puzzle.cages_size() ? *puzzle.add_cages()
                                                          : *puzzle.mutable_cages(patches[cell]);
    cage.add_cells(cell);
    if (sums[cell] == 0) continue;
    if (cage.has_sum()) return fault(cell, "two sums");
    cage.set_sum(sums[cell]);
  }
  for (const v1::Cage& cage : puzzle.cages()) {
    if (!cage.has_sum()) return fault(cage.cells(0), "no sum");
  }
  return absl::OkStatus();
}

void SetRegions(std::span<const int> regions, v1::Puzzle& puzzle) {
  if (std::ranges::equal(regions, BoxRegions(puzzle.size()))) return;
  puzzle.mutable_regions()->Assign(regions.begin(), regions.end());
}

}  // namespace nonet
