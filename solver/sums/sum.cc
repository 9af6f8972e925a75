#include "solver/sums/sum.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// What to do with a cage that lies partly in an area.
enum class Side : uint8_t { kInside, kOutside, kSmaller };

struct SummedCage {
  std::span<const Cell> list;
  int sum;
  int inside = 0;  // how many of its cells the current area has

  int outside() const { return static_cast<int>(list.size()) - inside; }

  bool IsTakenWhole(Side side) const {
    return outside() == 0 || side == Side::kOutside ||
           (side == Side::kSmaller && outside() < inside);
  }
};

class Derivation {
 public:
  Derivation(const Topology& topology, int most_cells)
      : topology_(topology), most_cells_(most_cells) {
    for (const Cage& cage : topology.cages()) {
      if (!cage.sum) continue;
      cages_.push_back({.list = cage.cells, .sum = *cage.sum});
      seen_.emplace(SetOf(cage.cells), AnyCells());
    }
  }

  std::vector<Sum> Run(int most_houses) && {
    if (cages_.empty()) return {};
    const int size = topology_.size();
    for (const House& house : topology_.houses()) AddArea(SetOf(house.cells), 1);
    for (int length = 2; length < size && length <= most_houses; ++length) {
      for (const int first_line : {size, 2 * size}) {
        for (int start = first_line; start + length <= first_line + size; ++start) {
          AnyCells area;
          for (int i = start; i < start + length; ++i) area |= CellsOf(HouseId(i));
          AddArea(area, length);
        }
      }
      if (length == 2) AddTouchingRegions();
    }
    return std::move(sums_);
  }

 private:
  static AnyCells SetOf(std::span<const Cell> cells) {
    AnyCells set;
    for (const Cell cell : cells) set.Insert(cell);
    return set;
  }

  AnyCells CellsOf(HouseId house) const { return SetOf(topology_.houses()[house].cells); }

  void AddTouchingRegions() {
    const int size = topology_.size();
    const auto region_of = [&](int cell) { return topology_.HousesOf(Cell(cell)).first(); };
    std::set<std::pair<HouseId, HouseId>> pairs;
    for (int cell = 0; cell < topology_.cell_count(); ++cell) {
      for (const int before :
           {cell % size > 0 ? cell - 1 : cell, cell >= size ? cell - size : cell}) {
        const HouseId a = region_of(cell);
        const HouseId b = region_of(before);
        if (a != b) pairs.emplace(std::min(a, b), std::max(a, b));
      }
    }
    for (const auto& [a, b] : pairs) AddArea(CellsOf(a) | CellsOf(b), 2);
  }

  void AddArea(const AnyCells& area, int houses) {
    int rest = houses * topology_.size() * (topology_.size() + 1) / 2;
    int rest_cells = area.size();
    straddling_.clear();
    for (SummedCage& cage : cages_) {
      cage.inside = 0;
      for (const Cell cell : cage.list) cage.inside += area.Contains(cell) ? 1 : 0;
      if (cage.outside() == 0) {
        rest -= cage.sum;
        rest_cells -= cage.inside;
      } else if (cage.inside > 0) {
        straddling_.push_back(&cage);
      }
    }
    for (const Side side : {Side::kInside, Side::kOutside, Side::kSmaller}) {
      // Most sums have too many cells, and counting is much cheaper than building the sets.
      int count = rest_cells;
      int total = rest;
      for (const SummedCage* const cage : straddling_) {
        if (!cage->IsTakenWhole(side)) continue;
        count += cage->outside() - cage->inside;
        total -= cage->sum;
      }
      if (count <= most_cells_) AddRemainder(area, side, total, houses);
    }
  }

  void AddRemainder(const AnyCells& area, Side side, int total, int houses) {
    AnyCells whole;
    for (const SummedCage& cage : cages_) {
      if (cage.inside == 0 || !cage.IsTakenWhole(side)) continue;
      for (const Cell cell : cage.list) whole.Insert(cell);
    }
    const AnyCells innies = area - whole;
    if (innies.empty()) {
      Add(whole - area, {}, -total, houses);
    } else {
      Add(innies, whole - area, total, houses);
    }
  }

  void Add(const AnyCells& added, const AnyCells& subtracted, int total, int houses) {
    const int count = added.size() + subtracted.size();
    if (count == 0 || count > most_cells_ || seen_.contains({subtracted, added}) ||
        !seen_.emplace(added, subtracted).second) {
      return;
    }
    Sum& sum = sums_.emplace_back();
    sum.total = total;
    sum.houses = houses;
    AddParts(added, /*is_negative=*/false, sum);
    AddParts(subtracted, /*is_negative=*/true, sum);
  }

  // Greedy, taking each time the most cells that share a house.
  void AddParts(AnyCells cells, bool is_negative, Sum& sum) const {
    while (!cells.empty()) {
      ArrayBy<HouseId, uint8_t, kMaxHouses> counts = {};
      HouseId best = topology_.HousesOf(cells.first()).first();
      for (const Cell cell : cells) {
        for (const HouseId house : topology_.HousesOf(cell)) {
          if (++counts[house] > counts[best]) best = house;
        }
      }
      const auto part = static_cast<uint8_t>(sum.terms.empty() ? 0 : sum.terms.back().part + 1);
      for (const Cell cell : cells) {
        if (!topology_.HousesOf(cell).Contains(best)) continue;
        sum.terms.push_back({.cell = cell, .is_negative = is_negative, .part = part});
        cells.Erase(cell);
      }
    }
  }

  const Topology& topology_;
  int most_cells_;
  std::vector<SummedCage> cages_;
  std::vector<const SummedCage*> straddling_;
  std::set<std::pair<AnyCells, AnyCells>> seen_;
  std::vector<Sum> sums_;
};

}  // namespace

std::vector<Sum> CageSums(const Topology& topology) {
  std::vector<Sum> sums;
  for (const Cage& cage : topology.cages()) {
    if (!cage.sum) continue;
    sums.emplace_back().total = *cage.sum;
    for (const Cell cell : cage.cells) {
      sums.back().terms.push_back({.cell = cell, .is_negative = false, .part = 0});
    }
  }
  return sums;
}

std::vector<Sum> DerivedSums(const Topology& topology, int most_cells, int most_houses) {
  return Derivation(topology, most_cells).Run(most_houses);
}

}  // namespace nonet
