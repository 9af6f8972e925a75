#include "grader/board/clue_map.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "grader/board/numbering.h"
#include "grader/board/scope.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/cages.h"
#include "solver/sums/derived_sums.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

constexpr size_t kMostTilesInAHouse = 10;
constexpr int kMostDerivedCells = 8;

// Renumbers the cells, and chooses the sign, the parts and the order by the new numbers alone.
void Canonicalise(Sum& sum, const Topology& topology, const VectorBy<Cell, Cell>& new_cells) {
  std::ranges::sort(sum.terms, {}, [&](const Sum::Term& term) { return new_cells[term.cell]; });
  if (sum.terms.front().is_negative) {
    for (Sum::Term& term : sum.terms) term.is_negative = !term.is_negative;
    sum.total = -sum.total;
  }
  AssignParts(sum, topology);
  for (Sum::Term& term : sum.terms) term.cell = new_cells[term.cell];
}

std::vector<ClueMap::Allowance> AllowancesOf(const Topology& topology, const Arcs& arcs) {
  const Primitives& primitives = topology.primitives();
  std::map<std::pair<std::string_view, std::optional<ClueId>>, ClueMap::Allowance> by_clue;
  const auto allow = [&](ClueId clue, Cell cell, DigitSet digits) {
    if (digits == topology.digits()) return;
    const ClueLabel& label = primitives.clues[clue];
    ClueMap::Allowance& allowance =
        by_clue[{label.kind, label.cells.size() == 1 ? std::nullopt : std::optional(clue)}];
    if (std::ranges::count(allowance.clues, clue) == 0) allowance.clues.push_back(clue);
    allowance.cells.emplace_back(cell, digits);
  };
  for (const Mask& mask : primitives.masks) allow(mask.clue, mask.cell, mask.digits);
  for (const Cell cell : topology.cells()) {
    for (const Arc& arc : arcs[cell]) {
      DigitSet partnered;
      for (const Digit digit : topology.digits())
        partnered.InsertIf(!arc.partners[digit].empty(), digit);
      allow(arc.clue, cell, partnered);
    }
  }
  std::vector<ClueMap::Allowance> allowances;
  allowances.reserve(by_clue.size());
  for (auto& [key, allowance] : by_clue) allowances.push_back(std::move(allowance));
  return allowances;
}

// What all the pairs of the table add up to, if that is one number.
std::optional<int> TotalOf(const PairTable& table, DigitSet digits) {
  std::optional<int> total;
  for (const Digit first : digits) {
    for (const Digit second : table.of_first[first]) {
      const int own = NumberOf(first) + NumberOf(second);
      if (std::exchange(total, own).value_or(own) != own) return std::nullopt;
    }
  }
  return total;
}

// Each sum both ways round, and the pairs that are sums.
std::vector<WeightedSum> EquationsOf(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  std::vector<WeightedSum> equations = primitives.sums;
  for (const WeightedSum& sum : primitives.sums) {
    if (sum.is_plain()) continue;
    WeightedSum& opposite = equations.emplace_back(sum);
    for (WeightedSum::Term& term : opposite.terms) term.weight = -term.weight;
    opposite.total = -sum.total;
  }
  VectorBy<TableId, std::optional<int>> totals;
  for (const PairTable& table : primitives.tables)
    totals.push_back(TotalOf(table, topology.digits()));
  for (const Pair& pair : primitives.pairs) {
    if (totals[pair.table])
      equations.push_back({{{pair.first, 1}, {pair.second, 1}}, *totals[pair.table], pair.clue});
  }
  return equations;
}

// An equation that takes more cells out of a house's sum than it brings in.
struct Tile {
  const WeightedSum* equation;
  uint32_t places;  // those that it takes out
};

std::vector<Tile> TilesIn(const House& house, std::span<const WeightedSum> equations) {
  std::vector<Tile> tiles;
  for (const WeightedSum& equation : equations) {
    Tile tile = {&equation, 0};
    int brought_in = 0;
    for (const auto [cell, weight] : equation.terms) {
      const auto place = std::ranges::find(house.cells, cell);
      brought_in += place == house.cells.end() ? 1 : 0;
      if (place != house.cells.end() && weight == 1)
        tile.places |= 1U << (place - house.cells.begin());
    }
    if (std::popcount(tile.places) > std::max(1, brought_in)) tiles.push_back(tile);
  }
  return tiles;
}

// Whether the chosen tiles do not overlap, and leave room for no other.
bool IsFullTiling(std::span<const Tile> tiles, uint32_t chosen) {
  uint32_t covered = 0;
  for (size_t i = 0; i < tiles.size(); ++i) {
    if ((chosen >> i & 1) == 0) continue;
    if ((covered & tiles[i].places) != 0) return false;
    covered |= tiles[i].places;
  }
  return std::ranges::all_of(tiles, [&](const Tile& tile) { return (covered & tile.places) != 0; });
}

ClueMap::HouseSum Substitute(HouseId house, std::span<const Tile> tiles, uint32_t chosen,
                             const Topology& topology) {
  ClueMap::HouseSum sum = {.house = house,
                           .clues = {},
                           .terms = {},
                           .total = topology.size() * (topology.size() + 1) / 2};
  for (const Cell cell : topology.houses()[house].cells) sum.terms.push_back({cell, 1});
  for (size_t i = 0; i < tiles.size(); ++i) {
    if ((chosen >> i & 1) == 0) continue;
    const WeightedSum& equation = *tiles[i].equation;
    if (std::ranges::count(sum.clues, equation.clue) == 0) sum.clues.push_back(equation.clue);
    sum.total -= equation.total;
    for (const auto [cell, weight] : equation.terms) {
      const auto known = std::ranges::find(sum.terms, cell, &WeightedSum::Term::cell);
      (known != sum.terms.end() ? *known : sum.terms.emplace_back(cell, 0)).weight -= weight;
    }
  }
  std::erase_if(sum.terms, [](const WeightedSum::Term& term) { return term.weight == 0; });
  return sum;
}

std::vector<ClueMap::HouseSum> HouseSumsOf(const Topology& topology) {
  const std::vector<WeightedSum> equations = EquationsOf(topology);
  std::vector<ClueMap::HouseSum> sums;
  for (const HouseId house : topology.house_ids()) {
    const std::vector<Tile> tiles = TilesIn(topology.houses()[house], equations);
    for (uint32_t chosen = 1; tiles.size() <= kMostTilesInAHouse && chosen < 1U << tiles.size();
         ++chosen) {
      if (IsFullTiling(tiles, chosen)) sums.push_back(Substitute(house, tiles, chosen, topology));
    }
  }
  return sums;
}

}  // namespace

ClueMap::ClueMap(const Topology& topology, const Numbering& numbering,
                 std::shared_ptr<MddCache> cache)
    : topology_(topology),
      new_cells_(numbering.cells),
      cache_(std::move(cache)),
      sum_pruner_(topology.size(), topology.primitives().distincts.empty() ? 0 : topology.size()),
      digits_have_values_(DigitsHaveValues(topology)),
      arcs_(nonet::ArcsOf(topology)) {
  if (HasClues(topology)) {
    house_sums_ = HouseSumsOf(topology);
    allowances_ = AllowancesOf(topology, arcs_);
  }
  scopes_ = ScopesOf(topology, arcs_);
  for (Scope& scope : scopes_) {
    if (!scope.sum) Complete(scope);
  }
  std::erase_if(scopes_, [](const Scope& scope) { return !scope.sum && scope.mdd == nullptr; });
  Renumber(numbering);
  first_cage_ = std::ranges::find(scopes_, Scope::Shape::kCage, &Scope::shape) - scopes_.begin();
}

std::span<const Scope> ClueMap::DerivedScopes(bool from_one_house) const {
  std::optional<std::vector<Scope>>& scopes = derived_scopes_[from_one_house ? 0 : 1];
  if (scopes) return *scopes;
  std::vector<Sum> sums;
  for (const auto& tiles : DisjointCageSets(topology_, [&](Cell cell) { return new_cells_[cell]; }))
    std::ranges::move(
        DerivedSums(topology_, tiles, kMostDerivedCells, from_one_house ? 1 : kMaxSize),
        std::back_inserter(sums));
  for (Sum& sum : sums) Canonicalise(sum, topology_, new_cells_);
  std::ranges::sort(sums, [](const Sum& a, const Sum& b) {
    const auto key = [](const Sum::Term& term) { return std::pair(term.cell, term.is_negative); };
    return std::ranges::lexicographical_compare(a.terms, b.terms, {}, key, key);
  });
  scopes.emplace().reserve(sums.size());
  for (Sum& sum : sums)
    scopes->push_back(ScopeOfSum(Scope::Shape::kDerivedSum, {}, std::move(sum)));
  return *scopes;
}

bool ClueMap::Complete(Scope& scope) const {
  scope.mdd = cache_->MddOf(scope.fragment);
  if (scope.mdd != nullptr || scope.shape == Scope::Shape::kWholeClue) return scope.mdd != nullptr;
  scope.fragment.partners.clear();
  scope.mdd = cache_->MddOf(scope.fragment);
  return scope.mdd != nullptr;
}

// Digits are renumbered only where nothing but masks can tell them apart.
void ClueMap::Renumber(const Numbering& numbering) {
  const auto move = [&](Cell& cell) { cell = numbering.cells[cell]; };
  for (Allowance& allowance : allowances_) {
    for (auto& [cell, digits] : allowance.cells) {
      move(cell);
      for (const Digit digit : std::exchange(digits, {})) digits.Insert(numbering.digits[digit]);
    }
  }
  Arcs moved(arcs_.size());
  for (const Cell cell : FirstN<Cell>(static_cast<int>(arcs_.size()))) {
    for (Arc& arc : arcs_[cell]) move(arc.to);
    moved[numbering.cells[cell]] = std::move(arcs_[cell]);
  }
  arcs_ = std::move(moved);
  for (HouseSum& sum : house_sums_) {
    sum.house = numbering.houses[sum.house];
    for (WeightedSum::Term& term : sum.terms) move(term.cell);
  }

  using Cells = absl::InlinedVector<Cell, kClassicSize>;
  std::vector<std::tuple<Scope::Shape, Cells, size_t>> order;
  order.reserve(scopes_.size());
  for (Scope& scope : scopes_) {
    std::ranges::for_each(scope.fragment.cells, move);
    std::ranges::sort(std::get<Cells>(order.emplace_back(
        scope.shape, Cells(scope.cells().begin(), scope.cells().end()), order.size())));
    if (scope.sum) std::ranges::for_each(scope.sum->terms, move, &Sum::Term::cell);
  }
  std::ranges::sort(order);
  std::vector<Scope> sorted;
  sorted.reserve(order.size());
  for (const auto& [shape, cells, place] : order) sorted.push_back(std::move(scopes_[place]));
  scopes_ = std::move(sorted);
}

}  // namespace nonet
