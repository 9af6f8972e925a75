#include "generator/rules/regions.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "generator/rules/neighbours.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/fixed_list.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

constexpr int kLongestRing = 4;
constexpr int kTradesPerCell = 20;

class RegionReshaper {
 public:
  RegionReshaper(std::vector<int>& regions, int size, Random& random)
      : regions_(regions), size_(size), random_(random) {}

  // Tries to pass cells round a ring of regions, each giving one and taking one.
  // With a solution, they all hold the same digit.
  void TryTrade(const Grid* solution) {
    FixedList<std::pair<Cell, int>, kLongestRing> moves;  // a cell and its new region
    Cell cell(random_.Below(size_ * size_));
    const int origin = RegionOf(cell);
    while (moves.size() < kLongestRing) {
      const FixedList<Cell, 4> neighbours = NeighboursOf(cell, size_);
      const int taker = RegionOf(neighbours[random_.Below(neighbours.size())]);
      if (taker == RegionOf(cell) ||
          std::ranges::count(moves, taker, &std::pair<Cell, int>::second) > 0) {
        return;
      }
      moves.push_back({cell, taker});
      if (taker == origin) break;
      cell = CellToGive(taker, solution, cell);
    }
    if (moves.back().second != origin) return;

    const auto swap_all = [&] {
      for (auto& [moved, region] : moves) std::swap(regions_[moved.index()], region);
    };
    swap_all();
    if (!std::ranges::all_of(moves, [&](const auto& move) { return IsConnected(move.first); }))
      swap_all();
  }

  // Makes a trade, and then its images.
  void TrySymmetricTrade(std::span<const Orbit> orbits, const Grid* solution) {
    const std::vector<int> before = regions_;
    TryTrade(solution);
    if (regions_ == before) return;

    std::vector<int> image_of(size_);  // by region
    for (const Orbit& orbit : orbits) {
      for (int i = 0; i < orbit.size(); ++i)
        image_of[before[orbit[i].index()]] = before[orbit[(i + 1) % orbit.size()].index()];
    }
    bool is_closed = true;
    for (const Orbit& orbit : orbits) {
      const Cell* const moved = std::ranges::find_if(
          orbit, [&](Cell cell) { return RegionOf(cell) != before[cell.index()]; });
      if (moved == orbit.end()) continue;
      int region = RegionOf(*moved);
      for (int i = 0; i < orbit.size(); ++i)
        regions_[orbit[(static_cast<int>(moved - orbit.begin()) + i) % orbit.size()].index()] =
            std::exchange(region, image_of[region]);
      is_closed &= region == RegionOf(*moved);
    }
    if (!is_closed || !AreWhole(solution)) regions_ = before;
  }

 private:
  bool AreWhole(const Grid* solution) const {
    std::vector<DigitSet> digits(size_);
    for (const Cell cell : FirstN<Cell>(size_ * size_)) {
      if (std::ranges::count(regions_, RegionOf(cell)) != size_ || !IsConnected(cell)) return false;
      if (solution != nullptr) digits[RegionOf(cell)].Insert(solution->DigitAt(cell));
    }
    return solution == nullptr || std::ranges::count(digits, DigitSet::Below(size_)) == size_;
  }

  int RegionOf(Cell cell) const { return regions_[cell.index()]; }

  // The region's cell with the digit of `taken`, or without a solution, any.
  Cell CellToGive(int region, const Grid* solution, Cell taken) {
    int skip = solution == nullptr ? random_.Below(size_) : 0;
    Cell cell(0);
    while (
        RegionOf(cell) != region ||
        (solution == nullptr ? skip-- > 0 : solution->DigitAt(cell) != solution->DigitAt(taken))) {
      cell = Cell(cell.index() + 1);
    }
    return cell;
  }

  bool IsConnected(Cell start) const {
    FixedList<Cell, kMaxSize> reached;
    reached.push_back(start);
    for (int i = 0; i < reached.size(); ++i) {
      for (const Cell next : NeighboursOf(reached[i], size_)) {
        if (RegionOf(next) == RegionOf(start) && std::ranges::count(reached, next) == 0) {
          reached.push_back(next);
        }
      }
    }
    return reached.size() == size_;
  }

  std::vector<int>& regions_;
  int size_;
  Random& random_;
};

}  // namespace

int CountRectangles(const std::vector<int>& regions, int size) {
  int rectangles = 0;
  for (int region = 0; region < size; ++region) {
    std::bitset<kMaxSize> rows;
    std::bitset<kMaxSize> columns;
    for (int cell = 0; cell < size * size; ++cell) {
      if (regions[cell] != region) continue;
      rows.set(cell / size);
      columns.set(cell % size);
    }
    rectangles += std::cmp_equal(rows.count() * columns.count(), size) ? 1 : 0;
  }
  return rectangles;
}

std::vector<int> PlainRegions(int size, Random& random) {
  std::vector<int> regions = BoxRegions(size);
  if (!regions.empty()) return regions;

  // A path winds through bands of rows, and is cut into regions. Each band
  // holds a whole number of them.
  regions.resize(static_cast<size_t>(size) * size);
  const int bands = static_cast<int>(std::lround(std::sqrt(size)));
  int step = 0;
  for (int band = 0; band < bands; ++band) {
    const int top = band * size / bands;
    const int height = (band + 1) * size / bands - top;
    for (int i = 0; i < height * size; ++i) {
      const int turn = i / height;
      const int row = top + (turn % 2 == 0 ? i % height : height - 1 - i % height);
      regions[row * size + (band % 2 == 0 ? turn : size - 1 - turn)] = step++ / size;
    }
  }
  RegionReshaper reshaper(regions, size, random);
  for (int i = 0; i < size * size; ++i) reshaper.TryTrade(nullptr);
  return regions;
}

void ReshapeRegions(int size, const Grid* solution, v1::Symmetry symmetry, Random& random,
                    std::vector<int>& regions) {
  RegionReshaper reshaper(regions, size, random);
  const std::vector<Orbit> orbits = OrbitsOf(symmetry, Geometry::WithoutRegions(size));
  const bool is_symmetric = orbits.size() < regions.size();
  for (int i = 0; i < kTradesPerCell * size * size; ++i)
    is_symmetric ? reshaper.TrySymmetricTrade(orbits, solution) : reshaper.TryTrade(solution);
}

}  // namespace nonet
