#include "grader/board/numbering.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/numeric/int128.h"
#include "grader/board/scope.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/links.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/cages.h"

namespace nonet {
namespace {

using Colour = uint64_t;

// Changing this hash reorders ties, and so needs a new grader version.
constexpr Colour Blend(Colour a, Colour b) {
  const Colour x = (a * 0x9E3779B97F4A7C15 + b + 1) * 0xD6E8FEB86659FD93;
  return (x ^ x >> 32) * 0xD6E8FEB86659FD93;
}

// Each value's place in sorted order. Ties keep their order.
template <typename Key, typename T>
VectorBy<Key, Key> RanksOf(const VectorBy<Key, T>& values) {
  VectorBy<Key, Key> ranks(values.size());
  for (int i = 0; i < std::ssize(values); ++i) {
    int rank = 0;
    for (int j = 0; j < i; ++j) rank += values[Key(j)] <= values[Key(i)] ? 1 : 0;
    for (int j = i + 1; j < std::ssize(values); ++j)
      rank += values[Key(j)] < values[Key(i)] ? 1 : 0;
    ranks[Key(i)] = Key(rank);
  }
  return ranks;
}

// The cells in order of colour, and ties in reading order. Colours are spread
// evenly, so their top bits nearly sort them, and insertion does the rest.
std::vector<Cell> ByColour(const VectorBy<Cell, Colour>& colours) {
  constexpr int kBucketBits = 8;
  const auto bucket_of = [](Colour colour) { return colour >> (64 - kBucketBits); };
  std::array<uint16_t, 1 << kBucketBits> next{};
  for (const Colour colour : colours) ++next[bucket_of(colour)];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), uint16_t{0});
  std::vector<Cell> order(colours.size());
  for (const Cell cell : FirstN<Cell>(static_cast<int>(colours.size()))) {
    order[next[bucket_of(colours[cell])]++] = cell;
  }
  for (size_t i = 1; i < order.size(); ++i) {
    for (size_t j = i; j > 0 && colours[order[j]] < colours[order[j - 1]]; --j) {
      std::swap(order[j], order[j - 1]);
    }
  }
  return order;
}

// Colour refinement: cells start with colours for what they hold, and then
// absorb the colours of their surroundings until every cell's is its own.
class Colouring {
 public:
  Colouring(const Topology& topology, const Grid& givens, const Grid& solution)
      : topology_(topology),
        solution_(solution),
        cells_(topology.cell_count()),
        digits_(topology.size()),
        houses_(topology.houses().size()) {
    for (const Cell cell : topology.cells()) cells_[cell] = givens[cell] ? 1 : 0;
    VectorBy<Cell, int> totals(topology.cell_count());
    for (const WeightedSum* const cage : CageSums(topology)) {
      for (const WeightedSum::Term& term : cage->terms) totals[term.cell] += cage->total;
    }
    if (HasClues(topology)) MarkClues();
    for (const Distinct& group : topology.primitives().distincts) {
      for (const Cell cell : group.cells) cells_[cell] = Blend(cells_[cell], totals[cell]);
    }
    for (int classes = 0; classes < topology.cell_count();) {
      Refine();
      const int before = std::exchange(classes, CountClasses());
      // What refinement cannot tell apart is symmetric, so any one will do.
      if (classes == before) cells_[tied_cell_] = Blend(cells_[tied_cell_], classes);
    }
    Refine();
  }

  Colour Sum() const { return std::reduce(cells_.begin(), cells_.end()); }

  Numbering ToNumbering() const {
    Numbering numbering = {
        .cells = VectorBy<Cell, Cell>(cells_.size()), .digits = RanksOf(digits_), .houses = {}};
    for (int rank = 0; const Cell cell : ByColour(cells_)) numbering.cells[cell] = Cell(rank++);
    if (digits_have_values_) numbering.digits = NaturalNumbering(topology_).digits;

    // Whichever direction has the lowest colour becomes the rows.
    std::pair<Colour, HouseKind> lowest_line = {~Colour{0}, HouseKind::kRow};
    for (const HouseId house : topology_.house_ids()) {
      const HouseKind kind = topology_.houses()[house].kind;
      if (IsLine(kind)) lowest_line = std::min(lowest_line, {houses_[house], kind});
    }
    numbering.swaps_rows_and_columns = lowest_line.second == HouseKind::kColumn;

    VectorBy<HouseId, absl::uint128> keys;
    keys.reserve(houses_.size());
    for (const HouseId house : topology_.house_ids()) {
      const HouseKind kind = topology_.houses()[house].kind;
      const HouseKind turned = numbering.swaps_rows_and_columns ? Transposed(kind) : kind;
      keys.push_back(absl::MakeUint128(static_cast<uint64_t>(turned), houses_[house]));
    }
    numbering.houses = RanksOf(keys);
    return numbering;
  }

 private:
  // By what holds in any disguise, and whichever way round a clue is written.
  void MarkClues() {
    const Primitives& primitives = topology_.primitives();
    const auto mark = [&](Cell cell, Colour kind, size_t detail) {
      cells_[cell] += Blend(kind, detail);
    };
    for (const Mask& mask : primitives.masks) mark(mask.cell, 1, mask.digits.size());
    for (const Pair& pair : primitives.pairs) {
      const PairTable& table = primitives.tables[pair.table];
      mark(pair.first, 2, table.of_first[solution_.DigitAt(pair.first)].size());
      mark(pair.second, 2, table.of_second[solution_.DigitAt(pair.second)].size());
    }
    for (const WeightedSum& sum : primitives.sums) {
      for (const WeightedSum::Term& term : sum.terms) mark(term.cell, 3, sum.terms.size());
    }
    for (const Sequence& sequence : primitives.sequences) {
      for (const Cell cell : sequence.cells) mark(cell, 4, sequence.cells.size());
    }
  }

  // Sums do not depend on the order of their terms.
  Colour SumOf(std::span<const Cell> group) const {
    Colour sum = 0;
    for (const Cell cell : group) sum += cells_[cell];
    return sum;
  }

  void Refine() {
    for (Colour& colour : cells_) colour = Blend(colour, 0);
    VectorBy<Cell, Colour> around(cells_.size());
    const auto spread = [&](std::span<const Cell> group, Colour colour) {
      for (const Cell cell : group) around[cell] += colour;
    };
    for (const HouseId id : topology_.house_ids()) {
      const House& house = topology_.houses()[id];
      const HouseKind kind = IsLine(house.kind) ? HouseKind::kRow : house.kind;
      houses_[id] = Blend(SumOf(house.cells), static_cast<Colour>(kind));
      spread(house.cells, houses_[id]);
    }
    for (const Distinct& group : topology_.primitives().distincts)
      spread(group.cells, Blend(SumOf(group.cells), 9));
    if (topology_.has_pairs()) {
      for (const Cell cell : topology_.cells()) {
        around[cell] += Blend(SumOf(topology_.PeersOf(cell)), 10);
      }
    }
    for (const Digit digit : topology_.digits()) {
      digits_[digit] = digits_have_values_ ? digit.index() : 0;
    }
    for (const Cell cell : topology_.cells()) {
      cells_[cell] = Blend(cells_[cell], around[cell]);
      digits_[solution_.DigitAt(cell)] += cells_[cell];
    }
    for (const Cell cell : topology_.cells()) {
      cells_[cell] = Blend(cells_[cell], digits_[solution_.DigitAt(cell)]);
    }
  }

  int CountClasses() {
    std::vector<Cell> order = ByColour(cells_);
    const auto colour_of = [&](Cell cell) { return cells_[cell]; };
    if (const auto tie = std::ranges::adjacent_find(order, {}, colour_of); tie != order.end()) {
      tied_cell_ = *tie;
    }
    return static_cast<int>(std::ranges::unique(order, {}, colour_of).begin() - order.begin());
  }

  const Topology& topology_;
  const Grid& solution_;
  bool digits_have_values_ = DigitsHaveValues(topology_);
  VectorBy<Cell, Colour> cells_;
  VectorBy<Digit, Colour> digits_;
  VectorBy<HouseId, Colour> houses_;
  Cell tied_cell_{0};
};

template <typename Key>
VectorBy<Key, Key> Identity(size_t count) {
  const auto keys = FirstN<Key>(static_cast<int>(count));
  return {keys.begin(), keys.end()};
}

}  // namespace

bool DigitsHaveValues(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  const auto tells_apart = [&](const PairTable& table) {
    bool only_equals = true;
    for (const Digit digit : topology.digits())
      only_equals &= table.of_first[digit] == DigitSet{digit};
    return !only_equals && !SaysOnlyDiffer(table, topology.digits());
  };
  return !primitives.sums.empty() || !primitives.sequences.empty() ||
         std::ranges::any_of(primitives.tables, tells_apart);
}

Grid Numbering::Apply(const Grid& grid) const {
  Grid renumbered = grid;
  std::ranges::fill(renumbered.numbers(), 0);
  for (const Cell cell : grid.cells()) {
    if (const std::optional<Digit> digit = grid[cell]) renumbered.Set(cells[cell], digits[*digit]);
  }
  return renumbered;
}

Numbering NaturalNumbering(const Topology& topology) {
  return {.cells = Identity<Cell>(topology.cell_count()),
          .digits = Identity<Digit>(topology.size()),
          .houses = Identity<HouseId>(topology.houses().size())};
}

Numbering CanonicalNumbering(const Topology& topology, const Grid& givens, const Grid& solution) {
  return Colouring(topology, givens, solution).ToNumbering();
}

uint64_t Fingerprint(const Topology& topology, const Grid& givens, const Grid& solution) {
  return Colouring(topology, givens, solution).Sum();
}

}  // namespace nonet
