#include "grader/board/scope.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "solver/mdd/fragment.h"
#include "solver/model/geometry.h"
#include "solver/model/links.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/cages.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

constexpr size_t kMostScopeCells = 64;
constexpr size_t kMostCliqueCells = 9;
constexpr size_t kMostStarCells = 5;
// With more digits, the sets that a house can have used up are too many.
constexpr int kLargestSizeForLongScopes = 10;

// So many cells have an MDD of a fair size, in any order and whichever of them are peers.
size_t MostLooseCells(const Topology& topology) {
  return topology.size() <= kClassicSize ? 7 : kMostStarCells;
}

class ScopeList {
 public:
  ScopeList(const Topology& topology, const Arcs& arcs)
      : topology_(topology), primitives_(topology.primitives()), arcs_(arcs) {}

  std::vector<Scope> Run() && {
    scopes_.reserve(primitives_.sums.size());
    if (!primitives_.pairs.empty()) {
      for (const Cell cell : topology_.cells()) {
        AddPairsFrom(cell);
        AddStar(cell);
      }
      AddCliques();
    }
    AddSums();
    for (const Sequence& sequence : primitives_.sequences) {
      if (sequence.cells.size() <= kMostScopeCells)
        Add(Scope::Shape::kSequence, {sequence.clue}, sequence.cells).Add(sequence);
    }
    return std::move(scopes_);
  }

 private:
  // It starts with the pairs of these clues.
  Fragment& Add(Scope::Shape shape, const ClueList& clues, CellList cells) {
    scopes_.push_back({shape, clues,
                       BareFragment(std::move(cells), topology_,
                                    /*keeps_order=*/shape == Scope::Shape::kSequence)});
    Fragment& fragment = scopes_.back().fragment;
    for (int from = 0; from < fragment.count() && !fragment.partners.empty(); ++from) {
      for (const Arc& arc : arcs_[fragment.cells[from]]) {
        const int to = fragment.PlaceOf(arc.to);
        if (to == fragment.count() || std::ranges::count(clues, arc.clue) == 0) continue;
        for (const Digit digit : topology_.digits())
          fragment.PartnersOf(from, to)[digit] &= arc.partners[digit];
      }
    }
    return fragment;
  }

  void AddPairsFrom(Cell cell) {
    for (const Arc& arc : arcs_[cell]) {
      if (arc.to > cell) Add(Scope::Shape::kPair, {arc.clue}, {cell, arc.to});
    }
  }

  // Unless two of its outer cells are peers, a star says no more than its pairs.
  void AddStar(Cell centre) {
    CellList cells = {centre};
    ClueList clues;
    bool has_peers = false;
    for (const Arc& arc : arcs_[centre]) {
      if (std::ranges::count(clues, arc.clue) == 0) clues.push_back(arc.clue);
      if (std::ranges::count(cells, arc.to) > 0) continue;
      has_peers |= std::ranges::any_of(std::span(cells).subspan(1), [&](Cell other) {
        return topology_.ArePeers(arc.to, other);
      });
      cells.push_back(arc.to);
      if (cells.size() > kMostStarCells) return;
    }
    if (has_peers && (clues.size() != 1 || !IsClique(clues.front())))
      Add(Scope::Shape::kStar, clues, std::move(cells));
  }

  bool IsClique(ClueId clue) const {
    const auto& cells = primitives_.clues[clue].cells;
    return cells.size() > 2 &&
           cells.size() <= (topology_.size() <= kLargestSizeForLongScopes ? kMostCliqueCells
                                                                          : kMostStarCells) &&
           std::ranges::all_of(cells, [&](Cell a) {
             return std::ranges::all_of(cells, [&](Cell b) {
               return (a == b && std::ranges::count(cells, a) == 1) ||
                      std::ranges::any_of(arcs_[a], [&](const Arc& arc) {
                        return arc.to == b && arc.clue == clue;
                      });
             });
           });
  }

  void AddCliques() {
    for (const ClueId clue : FirstN<ClueId>(static_cast<int>(primitives_.clues.size()))) {
      const auto& cells = primitives_.clues[clue].cells;
      if (IsClique(clue)) Add(Scope::Shape::kWholeClue, {clue}, {cells.begin(), cells.end()});
    }
  }

  void AddCage(const WeightedSum& cage) {
    Sum sum = {.terms = {}, .total = cage.total};
    for (const WeightedSum::Term& term : cage.terms)
      sum.terms.push_back({.cell = term.cell, .is_negative = false, .part = 0});
    if (FitsSum(cage))
      scopes_.push_back(ScopeOfSum(Scope::Shape::kCage, {cage.clue}, std::move(sum)));
  }

  void AddSums() {
    for (const WeightedSum& sum : primitives_.sums) {
      if (IsCage(sum, primitives_)) {
        AddCage(sum);
        continue;
      }
      CellList cells;
      for (const WeightedSum::Term& term : sum.terms) cells.push_back(term.cell);
      if (cells.size() > kMostScopeCells) continue;
      Add(Scope::Shape::kSum, {sum.clue}, std::move(cells)).Add(sum);
      const auto all = std::ranges::equal_range(primitives_.sums, sum.clue, {}, &WeightedSum::clue);
      if (all.size() > 1 && &sum == &all.front()) AddTogether(all);
    }
  }

  void AddTogether(std::span<const WeightedSum> sums) {
    CellList cells;
    for (const WeightedSum& sum : sums) {
      for (const WeightedSum::Term& term : sum.terms) {
        if (std::ranges::count(cells, term.cell) == 0) cells.push_back(term.cell);
        if (cells.size() > MostLooseCells(topology_)) return;
      }
    }
    Fragment& fragment = Add(Scope::Shape::kWholeClue, {sums.front().clue}, std::move(cells));
    for (const WeightedSum& sum : sums) fragment.Add(sum);
  }

  const Topology& topology_;
  const Primitives& primitives_;
  const Arcs& arcs_;
  std::vector<Scope> scopes_;
};

}  // namespace

Scope ScopeOfSum(Scope::Shape shape, ClueList clues, Sum sum) {
  CellList cells(sum.terms.size());
  std::ranges::transform(sum.terms, cells.begin(), &Sum::Term::cell);
  return {shape, std::move(clues), Fragment(std::move(cells)), nullptr, std::move(sum)};
}

bool HasClues(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  return !primitives.masks.empty() || !primitives.sequences.empty() ||
         !std::ranges::all_of(
             primitives.tables,
             [&](const PairTable& table) { return SaysOnlyDiffer(table, topology.digits()); }) ||
         !std::ranges::all_of(primitives.sums,
                              [&](const WeightedSum& sum) { return IsCage(sum, primitives); });
}

Arcs ArcsOf(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  Arcs arcs(topology.cell_count());
  for (const Pair& pair : primitives.pairs) {
    const PairTable& table = primitives.tables[pair.table];
    if (SaysOnlyDiffer(table, topology.digits())) continue;
    arcs[pair.first].push_back({pair.second, pair.clue, table.of_first});
    arcs[pair.second].push_back({pair.first, pair.clue, table.of_second});
    if (!topology.ArePeers(pair.first, pair.second)) continue;
    for (const Digit digit : topology.digits()) {
      for (const Cell cell : {pair.first, pair.second})
        arcs[cell].back().partners[digit].Erase(digit);
    }
  }
  return arcs;
}

std::vector<Scope> ScopesOf(const Topology& topology, const Arcs& arcs) {
  return ScopeList(topology, arcs).Run();
}

// What is left out must not depend on the order of the cells, or a grade would.
Fragment BareFragment(CellList cells, const Topology& topology, bool keeps_order) {
  const auto are_peers = [&](Cell a, Cell b) { return topology.ArePeers(a, b); };
  const auto sees_all = [&](Cell a) {
    return std::ranges::all_of(cells, [&](Cell b) { return a == b || are_peers(a, b); });
  };
  const bool takes_long_scopes = topology.size() <= kLargestSizeForLongScopes;
  const bool has_all_peers = cells.size() <= MostLooseCells(topology) ||
                             (takes_long_scopes && std::ranges::all_of(cells, sees_all));
  const bool goes_by_regions = !has_all_peers && takes_long_scopes && !keeps_order;

  const auto region_of = [&](Cell cell) { return topology.geometry().RegionOf(cell); };
  if (goes_by_regions) std::ranges::stable_sort(cells, {}, region_of);
  Fragment fragment(std::move(cells), topology.digits());
  if (has_all_peers) fragment.AddPeers(are_peers);
  if (goes_by_regions)
    fragment.AddPeers(
        [&](Cell a, Cell b) { return region_of(a) == region_of(b) && region_of(a) != kNoRegion; });
  return fragment;
}

}  // namespace nonet
