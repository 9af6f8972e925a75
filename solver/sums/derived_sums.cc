#include "solver/sums/derived_sums.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/container/inlined_vector.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

// What to do with a tile that lies partly in an area.
enum class Side : uint8_t { kInside, kOutside, kSmaller };

// A stated sum that only adds, and shares no cell with another tile.
struct Tile {
  const WeightedSum* sum;
  int inside = 0;  // how many of its cells the current area has

  int outside() const { return static_cast<int>(sum->terms.size()) - inside; }
  bool IsTakenWhole(Side side) const {
    return outside() == 0 || side == Side::kOutside ||
           (side == Side::kSmaller && outside() < inside);
  }
};

using FewCells = absl::InlinedVector<Cell, 12>;  // ascending

class Derivation {
 public:
  Derivation(const Topology& topology, std::span<const WeightedSum* const> tiles, int most_cells)
      : topology_(topology),
        geometry_(topology.geometry()),
        most_cells_(most_cells),
        tile_of_(topology.cell_count()),
        is_in_area_(topology.cell_count()) {
    tiles_.reserve(tiles.size());
    for (const WeightedSum* const sum : tiles) AddTile(*sum);
  }

  std::vector<Sum> Run(int most_houses) && {
    if (tiles_.empty()) return {};
    for (const House& house : topology_.houses()) AddArea(house.cells);
    for (int length = 2; length < topology_.size() && length <= most_houses; ++length) {
      for (const Square corner : geometry_.grids()) {
        AddRuns(corner, kDown, kRight, length);
        AddRuns(corner, kRight, kDown, length);
      }
      if (length == 2) AddTouchingRegions();
    }
    return std::move(sums_);
  }

 private:
  void AddTile(const WeightedSum& sum) {
    Tile& tile = tiles_.emplace_back(&sum);
    FewCells cells;
    for (const WeightedSum::Term& term : sum.terms) tile_of_[cells.emplace_back(term.cell)] = &tile;
    std::ranges::sort(cells);
    seen_.emplace(std::move(cells), FewCells());
  }

  // Each run of `length` lines of one grid.
  void AddRuns(Square corner, Square across, Square along, int length) {
    const int size = topology_.size();
    CellList lines(size * size);
    for (int line = 0; line < size; ++line) {
      for (int i = 0; i < size; ++i)
        lines[line * size + i] = *geometry_.CellAt(corner + line * across + i * along);
    }
    // The run slides along, a line at a time.
    Enter(std::span(lines).first((length - 1) * size));
    for (int first = 0; first + length <= size; ++first) {
      const std::span<const Cell> run = std::span(lines).subspan(first * size, length * size);
      Enter(run.last(size));
      AddEntered(run);
      Leave(run.first(size));
    }
    Leave(std::span(lines).last((length - 1) * size));
  }

  void AddTouchingRegions() {
    std::set<std::pair<int, int>> pairs;
    for (const Cell cell : geometry_.cells()) {
      for (const Square side : {kLeft, kUp}) {
        const Cell other = geometry_.CellAt(geometry_.SquareOf(cell) + side).value_or(cell);
        const int a = geometry_.RegionOf(cell);
        const int b = geometry_.RegionOf(other);
        if (a != b && a != kNoRegion && b != kNoRegion)
          pairs.emplace(std::min(a, b), std::max(a, b));
      }
    }
    for (const auto& [a, b] : pairs) {
      CellList area = geometry_.regions()[a];
      std::ranges::copy(geometry_.regions()[b], std::back_inserter(area));
      if (std::ssize(area) == 2 * topology_.size()) AddArea(area);
    }
  }

  void Enter(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      is_in_area_[cell] = 1;
      if (tile_of_[cell] != nullptr) ++tile_of_[cell]->inside;
    }
  }

  void Leave(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      is_in_area_[cell] = 0;
      if (tile_of_[cell] != nullptr) --tile_of_[cell]->inside;
    }
  }

  void AddArea(std::span<const Cell> area) {
    Enter(area);
    AddEntered(area);
    Leave(area);
  }

  // The area is a whole number of houses.
  void AddEntered(std::span<const Cell> area) {
    const int houses = static_cast<int>(area.size()) / topology_.size();
    // Most sums have too many cells, and counting is much cheaper than listing them.
    int inside = static_cast<int>(area.size());
    int more_outside = 0;
    int fewer_outside = 0;
    for (const Tile& tile : tiles_) {
      const int gain = tile.inside > 0 ? tile.outside() - tile.inside : 0;
      inside += tile.outside() == 0 ? gain : 0;
      fewer_outside += tile.outside() > 0 ? std::min(gain, 0) : 0;
      more_outside += std::max(gain, 0);
    }
    for (const auto& [side, count] : {std::pair(Side::kInside, inside),
                                      {Side::kOutside, inside + fewer_outside + more_outside},
                                      {Side::kSmaller, inside + fewer_outside}}) {
      if (count > 0 && count <= most_cells_) AddRemainder(area, side, houses);
    }
  }

  void AddRemainder(std::span<const Cell> area, Side side, int houses) {
    int total = houses * topology_.size() * (topology_.size() + 1) / 2;
    FewCells innies;
    FewCells outies;
    for (const Cell cell : area) {
      if (tile_of_[cell] == nullptr || !tile_of_[cell]->IsTakenWhole(side)) innies.push_back(cell);
    }
    for (const Tile& tile : tiles_) {
      if (tile.inside == 0 || !tile.IsTakenWhole(side)) continue;
      total -= tile.sum->total;
      for (const WeightedSum::Term& term : tile.sum->terms) {
        if (!is_in_area_[term.cell]) outies.push_back(term.cell);
      }
    }
    std::ranges::sort(innies);
    std::ranges::sort(outies);
    if (innies.empty()) {
      Add(outies, {}, -total, houses);
    } else {
      Add(innies, outies, total, houses);
    }
  }

  void Add(const FewCells& added, const FewCells& subtracted, int total, int houses) {
    if (seen_.contains({subtracted, added}) || !seen_.emplace(added, subtracted).second) return;
    Sum& sum = sums_.emplace_back();
    sum.total = total;
    sum.houses = houses;
    AddParts(added, /*is_negative=*/false, sum);
    AddParts(subtracted, /*is_negative=*/true, sum);
  }

  // Greedy, taking each time the most cells that share a house.
  void AddParts(FewCells cells, bool is_negative, Sum& sum) {
    while (!cells.empty()) {
      counts_.assign(topology_.houses().size(), 0);
      HouseId best = topology_.HousesOf(cells.front()).front();
      for (const Cell cell : cells) {
        for (const HouseId house : topology_.HousesOf(cell)) {
          if (++counts_[house] > counts_[best]) best = house;
        }
      }
      const auto part = static_cast<uint8_t>(sum.terms.empty() ? 0 : sum.terms.back().part + 1);
      for (const Cell cell : std::exchange(cells, {})) {
        if (std::ranges::count(topology_.HousesOf(cell), best) > 0) {
          sum.terms.push_back({.cell = cell, .is_negative = is_negative, .part = part});
        } else {
          cells.push_back(cell);
        }
      }
    }
  }

  const Topology& topology_;
  const Geometry& geometry_;
  int most_cells_;
  std::vector<Tile> tiles_;
  VectorBy<Cell, Tile*> tile_of_;
  VectorBy<Cell, uint8_t> is_in_area_;
  VectorBy<HouseId, uint8_t> counts_;
  absl::flat_hash_set<std::pair<FewCells, FewCells>> seen_;
  std::vector<Sum> sums_;
};

}  // namespace

std::vector<Sum> DerivedSums(const Topology& topology, std::span<const WeightedSum* const> tiles,
                             int most_cells, int most_houses) {
  return Derivation(topology, tiles, most_cells).Run(most_houses);
}

std::vector<Sum> DerivedSums(const Topology& topology, int most_cells) {
  std::vector<const WeightedSum*> tiles;
  VectorBy<Cell, uint8_t> is_covered(topology.cell_count());
  const auto is_free = [&](const WeightedSum::Term& term) { return !is_covered[term.cell]; };
  for (const WeightedSum& sum : topology.primitives().sums) {
    if (!sum.is_plain() || !std::ranges::all_of(sum.terms, is_free)) continue;
    tiles.push_back(&sum);
    for (const WeightedSum::Term& term : sum.terms) is_covered[term.cell] = 1;
  }
  return DerivedSums(topology, tiles, most_cells, kMaxSize);
}

}  // namespace nonet
