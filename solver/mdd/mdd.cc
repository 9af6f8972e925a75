#include "solver/mdd/mdd.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "solver/mdd/fragment.h"
#include "solver/model/links.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

using Links = VectorBy<Cell, std::vector<Link>>;

constexpr size_t kMostCells = 10;
constexpr size_t kMostSumCells = 6;  // Longer sums have large MDDs that seldom prune.
constexpr int kMostStatesEach = 20'000;
constexpr int kMostStatesInAll = 500'000;

// With every primitive that lies within the cells.
Fragment FragmentOf(const CellList& cells, const Topology& topology, const Links& links) {
  Fragment fragment(cells, topology.digits());
  fragment.AddPeers([&](Cell a, Cell b) { return topology.ArePeers(a, b); });
  for (int from = 0; from < fragment.count() && !links.empty(); ++from) {
    for (const Link& link : links[cells[from]]) {
      if (const int to = fragment.PlaceOf(link.to); to < fragment.count())
        fragment.PartnersOf(from, to) = link.partners;
    }
  }
  for (const Mask& mask : topology.primitives().masks) {
    if (const int place = fragment.PlaceOf(mask.cell); place < fragment.count())
      fragment.digits[place] &= mask.digits;
  }
  for (const WeightedSum& sum : topology.primitives().sums) fragment.Add(sum);
  for (const Sequence& sequence : topology.primitives().sequences) fragment.Add(sequence);
  return fragment;
}

// Each set of cells that links tie together.
std::vector<CellList> ClustersOf(const Links& links) {
  std::vector<CellList> clusters;
  VectorBy<Cell, uint8_t> is_reached(links.size());
  for (const Cell first : FirstN<Cell>(static_cast<int>(links.size()))) {
    if (std::exchange(is_reached[first], 1) != 0 || links[first].empty()) continue;
    CellList& cluster = clusters.emplace_back(1, first);
    for (size_t i = 0; i < cluster.size(); ++i) {
      for (const Link& link : links[cluster[i]]) {
        if (std::exchange(is_reached[link.to], 1) == 0) cluster.push_back(link.to);
      }
    }
  }
  return clusters;
}

// Sequences come first, since only their own order suits them.
std::vector<CellList> MddScopes(const Topology& topology, const Links& links) {
  const Primitives& primitives = topology.primitives();
  std::vector<CellList> scopes;
  std::ranges::transform(primitives.sequences, std::back_inserter(scopes), &Sequence::cells);
  std::ranges::move(ClustersOf(links), std::back_inserter(scopes));
  VectorBy<ClueId, uint8_t> has_links(primitives.clues.size());
  for (const Pair& pair : primitives.pairs) has_links[pair.clue] = 1;
  for (const ClueId clue : FirstN<ClueId>(static_cast<int>(has_links.size()))) {
    const auto& cells = primitives.clues[clue].cells;
    if (has_links[clue] != 0) scopes.emplace_back(cells.begin(), cells.end());
  }
  // The sum pruner already knows all about cells that simply differ.
  for (const WeightedSum& sum : primitives.sums) {
    CellList cells;
    for (const WeightedSum::Term& term : sum.terms) cells.push_back(term.cell);
    const auto is_plain_pair = [&](Cell a, Cell b) {
      return a == b || (topology.ArePeers(a, b) &&
                        (links.empty() || std::ranges::count(links[a], b, &Link::to) == 0));
    };
    const auto is_plain_cell = [&](Cell a) {
      return std::ranges::all_of(cells, [&](Cell b) { return is_plain_pair(a, b); });
    };
    if ((cells.size() <= kMostSumCells || !FitsSum(sum)) &&
        (!sum.is_plain() || !std::ranges::all_of(cells, is_plain_cell)))
      scopes.push_back(std::move(cells));
  }
  return scopes;
}

}  // namespace

std::vector<Mdd> MddsOf(const Topology& topology, const Links& links) {
  std::vector<Mdd> mdds;
  std::set<std::set<Cell>> tried;
  int states_left = kMostStatesInAll;
  for (const CellList& cells : MddScopes(topology, links)) {
    const std::set<Cell> set(cells.begin(), cells.end());
    if (states_left == 0) break;
    if (cells.size() < 2 || cells.size() > kMostCells || set.size() < cells.size() ||
        !tried.insert(set).second)
      continue;
    int share = std::min(states_left, kMostStatesEach);
    states_left -= share;
    if (std::optional<Mdd> mdd = Unfold(FragmentOf(cells, topology, links), share))
      mdds.push_back(*std::move(mdd));
    states_left += share;
  }
  return mdds;
}

}  // namespace nonet
