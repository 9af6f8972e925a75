#include "solver/model/clashes.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

constexpr int kMaxSum = kMaxSize * (kMaxSize + 1) / 2;

// Whether unused digits in the cage's empty cells can make its sum.
bool CanComplete(const Cage& cage, const Grid& grid) {
  if (std::ssize(cage.cells) > grid.size()) return false;
  if (!cage.sum) return true;
  if (*cage.sum < 0 || *cage.sum > kMaxSum) return false;

  DigitSet unused = DigitSet::Below(grid.size());
  int missing = *cage.sum;
  int empty_cells = 0;
  for (const Cell cell : cage.cells) {
    if (const std::optional<Digit> digit = grid[cell]) {
      unused.Erase(*digit);
      missing -= NumberOf(*digit);
    } else {
      ++empty_cells;
    }
  }
  std::vector<std::bitset<kMaxSum + 1>> sums_by_count(empty_cells + 1);
  sums_by_count[0].set(0);
  for (const Digit digit : unused) {
    for (int count = empty_cells; count > 0; --count) {
      sums_by_count[count] |= sums_by_count[count - 1] << NumberOf(digit);
    }
  }
  return missing >= 0 && sums_by_count[empty_cells].test(missing);
}

}  // namespace

std::vector<Cell> FindClashes(const Topology& topology, const Grid& grid) {
  AnyCells clashing;
  for (const Cell cell : grid.cells()) {
    const auto same_digit = [&](Cell peer) { return grid[peer] == grid[cell]; };
    if (grid[cell] && std::ranges::any_of(topology.PeersOf(cell), same_digit)) {
      clashing.Insert(cell);
    }
  }
  AnyCells caged;
  for (const Cage& cage : topology.cages()) {
    const bool possible = CanComplete(cage, grid);
    for (const Cell cell : cage.cells) {
      if (!possible || caged.Contains(cell)) clashing.Insert(cell);
      caged.Insert(cell);
    }
  }
  std::vector<Cell> cells;
  for (const Cell cell : clashing) cells.push_back(cell);
  return cells;
}

bool IsSolution(const Topology& topology, const Grid& givens, const Grid& grid) {
  const auto is_filled_as_given = [&](Cell cell) {
    return grid[cell] && (!givens[cell] || givens[cell] == grid[cell]);
  };
  return std::ranges::all_of(grid.cells(), is_filled_as_given) &&
         FindClashes(topology, grid).empty();
}

}  // namespace nonet
