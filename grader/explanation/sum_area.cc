#include "grader/explanation/sum_area.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "grader/board/capacity.h"
#include "grader/techniques/rated/tight_sets.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/cages.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

// Whether the area, less the sum's terms or else plus them, is just whole cages.
bool Gives(const AnyHouses& area, const Sum& sum, std::span<const WeightedSum* const> cages,
           const Topology& topology) {
  return std::ranges::any_of(std::array{1, -1}, [&](int sign) {
    VectorBy<Cell, int> cover(topology.cell_count());
    for (const Cell cell : topology.cells())
      cover[cell] = static_cast<int>(std::ranges::count_if(
          topology.HousesOf(cell), [&](HouseId house) { return area.Contains(house); }));
    for (const Sum::Term& term : sum.terms) cover[term.cell] += term.is_negative ? sign : -sign;
    for (const WeightedSum* const cage : cages) {
      const int times = cover[cage->terms.front().cell];
      for (const WeightedSum::Term& term : cage->terms) cover[term.cell] -= times;
    }
    return std::ranges::count(cover, 0) == topology.cell_count();
  });
}

}  // namespace

AnyHouses AreaOf(const Sum& sum, const Topology& topology) {
  const auto cage_sets = DisjointCageSets(topology, std::identity());
  AnyHouses found;
  const auto consider = [&](const AnyHouses& area) {
    if (found.empty() && area.size() == sum.houses &&
        std::ranges::any_of(cage_sets,
                            [&](const auto& cages) { return Gives(area, sum, cages, topology); }))
      found = area;
  };
  AnyHouses others;
  for (const HouseId first : topology.house_ids()) {
    const HouseKind kind = topology.houses()[first].kind;
    if (!IsLine(kind)) others.Insert(first);
    consider((AnyHouses::Below(first.index() + sum.houses) - AnyHouses::Below(first.index())) &
             AnyHouses::Below(static_cast<int>(topology.houses().size())));
  }
  ForEachSubset(others, std::min(sum.houses, 3), consider);
  return found;
}

}  // namespace nonet
