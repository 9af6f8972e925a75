#include "solver/paths/diagram.h"
#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <utility>
#include <vector>
#include "absl/container/flat_hash_map.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/paths/links.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

using Links = VectorBy<Cell, std::vector<Link>>;

constexpr size_t kMostCells = 10;
constexpr size_t kMostSumCells = 6;  // Longer sums have large diagrams that seldom prune.
constexpr int kMostStatesEach = 20'000;
constexpr int kMostStatesInAll = 500'000;

// Runs a sequence's machine from either end. Backwards, a state is the set of the machine's
// states from which the digits so far would be accepted.
class Runner {
 public:
  Runner(const Automaton& automaton, bool is_backwards)
      : automaton_(automaton), is_backwards_(is_backwards) {
    if (!is_backwards) return;
    std::vector<bool> accepting;
    std::ranges::transform(automaton.states, std::back_inserter(accepting),
                           &Automaton::State::accepts);
    NumberOf(accepting);
  }

  bool Accepts(int state) const {
    return is_backwards_ ? sets_[state][0] : automaton_.states[state].accepts;
  }

  std::optional<int> Step(int state, Digit digit) {
    if (!is_backwards_) return automaton_.Next(state, digit);
    const auto [step, is_new] = steps_.try_emplace({state, digit.index()});
    if (!is_new) return step->second;
    std::vector<bool> before(automaton_.states.size());
    for (int from = 0; from < std::ssize(before); ++from) {
      const std::optional<int> to = automaton_.Next(from, digit);
      before[from] = to && sets_[state][*to];
    }
    if (std::ranges::count(before, true) > 0) step->second = NumberOf(before);
    return step->second;
  }

 private:
  int NumberOf(const std::vector<bool>& set) {
    const auto [known, is_new] = numbers_.try_emplace(set, sets_.size());
    if (is_new) sets_.push_back(set);
    return known->second;
  }

  const Automaton& automaton_;
  bool is_backwards_;
  std::vector<std::vector<bool>> sets_;
  absl::flat_hash_map<std::vector<bool>, int> numbers_;
  absl::flat_hash_map<std::pair<int, int>, std::optional<int>> steps_;
};

// Fills the cells in order, depth first, and visits each distinct state once.
class Unfolding {
 public:
  Unfolding(const CellList& cells, const Topology& topology, const Links& links, int& states_left)
      : diagram_{.cells = cells},
        count_(static_cast<int>(cells.size())),
        states_left_(states_left),
        least_left_(std::max(0, states_left - kMostStatesEach)),
        start_(count_, topology.digits().bits()) {
    for (const Mask& mask : topology.primitives().masks) {
      if (PlaceOf(mask.cell) < count_) start_[PlaceOf(mask.cell)] &= mask.digits.bits();
    }
    NotePairs(topology, links);
    for (const WeightedSum& sum : topology.primitives().sums) NoteSum(sum);
    for (const Sequence& sequence : topology.primitives().sequences) NoteSequence(sequence);
  }

  std::optional<Diagram> Run() && {
    const int root = NodeFor(0, start_);
    if (states_left_ <= least_left_) return std::nullopt;
    if (root == kDead) diagram_.edge_starts.push_back(diagram_.edge_starts.back());
    return std::move(diagram_);
  }

 private:
  // The digits left to each cell, or none once it is filled; then what each sum still
  // lacks; then the state of each sequence.
  using State = absl::InlinedVector<uint32_t, 14>;
  using Edges = absl::InlinedVector<std::pair<int, uint32_t>, kClassicSize>;  // to, and digits
  static constexpr int kDead = -1;

  int PlaceOf(Cell cell) const {
    return static_cast<int>(std::ranges::find(diagram_.cells, cell) - diagram_.cells.begin());
  }

  void NotePairs(const Topology& topology, const Links& links) {
    for (const Cell from : diagram_.cells) {
      for (const Cell to : diagram_.cells) {
        Partners& partners = partners_.emplace_back();
        for (const Digit digit : topology.digits())
          partners[digit] =
              topology.ArePeers(from, to) ? topology.digits().Without(digit) : topology.digits();
        if (links.empty()) continue;
        const auto link = std::ranges::find(links[from], to, &Link::to);
        if (link != links[from].end()) partners = link->partners;
      }
    }
  }

  void NoteSum(const WeightedSum& sum) {
    if (std::ranges::any_of(sum.terms,
                            [&](const auto& term) { return PlaceOf(term.cell) == count_; }))
      return;
    std::vector<int>& weights = weights_.emplace_back(count_);
    for (const auto [cell, weight] : sum.terms) weights[PlaceOf(cell)] = weight;
    start_.push_back(sum.total);
  }

  void NoteSequence(const Sequence& sequence) {
    const bool is_forwards = sequence.cells == diagram_.cells;
    if (!is_forwards && !std::ranges::equal(sequence.cells, diagram_.cells | std::views::reverse))
      return;
    runners_.emplace_back(sequence.automaton, !is_forwards);
    start_.push_back(0);
  }

  bool CanMake(int lacking, std::span<const int> weights, int first, const State& state) const {
    int lowest = 0;
    int highest = 0;
    for (int place = first; place < count_; ++place) {
      const auto digits = DigitSet::FromBits(state[place]);
      const auto [low, high] = std::minmax(
          {weights[place] * NumberOf(digits.first()), weights[place] * NumberOf(digits.last())});
      lowest += low;
      highest += high;
    }
    return lowest <= lacking && lacking <= highest;
  }

  bool Fill(int place, Digit digit, State& state) {
    state[place] = 0;
    for (int later = place + 1; later < count_; ++later) {
      state[later] &= partners_[place * count_ + later][digit].bits();
      if (state[later] == 0) return false;
    }
    size_t slot = count_;
    for (const std::vector<int>& weights : weights_) {
      state[slot] -= weights[place] * NumberOf(digit);
      if (!CanMake(static_cast<int>(state[slot++]), weights, place + 1, state)) return false;
    }
    for (Runner& runner : runners_) {
      const std::optional<int> next = runner.Step(static_cast<int>(state[slot]), digit);
      if (!next || (place + 1 == count_ && !runner.Accepts(*next))) return false;
      state[slot++] = *next;
    }
    return true;
  }

  int NodeFor(int place, const State& state) {
    if (place == count_) return Diagram::kEnd;
    if (const auto known = node_of_state_.find(state); known != node_of_state_.end())
      return known->second;
    if (states_left_ <= least_left_) return kDead;
    --states_left_;
    Edges edges;
    for (const Digit digit : DigitSet::FromBits(state[place])) {
      State after = state;
      const int to = Fill(place, digit, after) ? NodeFor(place + 1, after) : kDead;
      if (to == kDead) continue;
      auto* const same = std::ranges::find(edges, to, &Edges::value_type::first);
      (same != edges.end() ? *same : edges.emplace_back(to, 0)).second |= DigitSet{digit}.bits();
    }
    const int node = edges.empty() ? kDead : NodeWith(edges);
    return node_of_state_[state] = node;
  }

  // States with the same future share a node.
  int NodeWith(const Edges& edges) {
    const auto [known, is_new] = node_of_edges_.try_emplace(edges, diagram_.node_count());
    if (is_new) {
      for (const auto& [to, digits] : edges)
        diagram_.edges.push_back({DigitSet::FromBits(digits), to});
      diagram_.edge_starts.push_back(static_cast<int>(diagram_.edges.size()));
    }
    return known->second;
  }

  Diagram diagram_;
  int count_;
  int& states_left_;
  int least_left_;
  State start_;
  std::vector<Partners> partners_;  // by two places
  std::vector<std::vector<int>> weights_;
  std::vector<Runner> runners_;
  absl::flat_hash_map<State, int> node_of_state_;
  absl::flat_hash_map<Edges, int> node_of_edges_;
};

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
std::vector<CellList> ScopesOf(const Topology& topology, const Links& links) {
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

std::vector<Diagram> DiagramsOf(const Topology& topology, const Links& links) {
  std::vector<Diagram> diagrams;
  std::set<std::set<Cell>> tried;
  int states_left = kMostStatesInAll;
  for (const CellList& cells : ScopesOf(topology, links)) {
    const std::set<Cell> set(cells.begin(), cells.end());
    if (states_left == 0) break;
    if (cells.size() < 2 || cells.size() > kMostCells || set.size() < cells.size() ||
        !tried.insert(set).second)
      continue;
    if (std::optional<Diagram> diagram = Unfolding(cells, topology, links, states_left).Run())
      diagrams.push_back(*std::move(diagram));
  }
  return diagrams;
}

}  // namespace nonet
