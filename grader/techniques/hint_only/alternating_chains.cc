#include "grader/techniques/hint_only/alternating_chains.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/techniques/hint_only/als.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity>
class ChainSearch {
 public:
  using Cells = CellSet<kCapacity>;

  ChainSearch(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
              StepSink<kCapacity>& sink)
      : board_(board), layout_(board.layout()), technique_(technique), meter_(meter), sink_(sink) {}

  void Find() {
    if (technique_ != v1::TECHNIQUE_X_CHAIN) LinkWithinCells();
    if (!is_xy()) LinkWithinHouses();
    if (has_sets()) LinkWithinSets();
    LinkWeakly();
    for (int start = 0; start < std::ssize(nodes_) && !meter_.exhausted(); ++start)
      SearchFrom(start);
  }

 private:
  static constexpr int kUnreached = -1;

  struct Node {
    ChainNode<kCapacity> claim;
    Cells seen;  // the places of its digit that see all its cells
    std::vector<int> strong = {};
    std::vector<int> weak = {};
  };

  // How a true node was reached: by a strong link from `off`, which `previous` made false.
  struct Arrival {
    int off = kUnreached;
    int previous = kUnreached;
    int length = 0;
  };

  bool is_xy() const {
    return technique_ == v1::TECHNIQUE_XY_CHAIN || technique_ == v1::TECHNIQUE_REMOTE_PAIRS;
  }

  bool has_sets() const { return technique_ == v1::TECHNIQUE_ALS_CHAIN; }

  int NodeFor(const Cells& cells, Digit digit) {
    const auto [entry, is_new] = numbers_.try_emplace({cells, digit}, nodes_.size());
    if (is_new)
      nodes_.push_back({{cells, digit}, layout_.CommonPeers(cells) & board_.PlacesOf(digit)});
    return entry->second;
  }

  // Returns whether the link is new.
  bool LinkStrongly(int a, int b) {
    if (std::ranges::count(nodes_[a].strong, b) > 0) return false;
    nodes_[a].strong.push_back(b);
    nodes_[b].strong.push_back(a);
    return true;
  }

  void LinkWithinSets() {
    for (const Als<kCapacity>& set : ListAlmostLockedSets(board_)) {
      absl::InlinedVector<int, kCapacity.digits> earlier;
      for (const Digit digit : set.digits) {
        if (set.seen[digit].empty()) continue;
        const int node = NodeFor(set.cells & board_.PlacesOf(digit), digit);
        for (const int other : earlier) {
          if (LinkStrongly(node, other)) set_of_link_[std::minmax(node, other)] = set.cells;
        }
        earlier.push_back(node);
      }
    }
  }

  void LinkWithinCells() {
    for (const Cell cell : board_.CellsWithCandidateCount(2)) {
      const int first = NodeFor({cell}, board_.CandidatesOf(cell).first());
      LinkStrongly(first, NodeFor({cell}, board_.CandidatesOf(cell).last()));
    }
  }

  bool IsGroup(const Cells& cells) const {
    return cells.has_one() || layout_.CommonHouses(cells).has_several();
  }

  void LinkWithinHouses() {
    for (const Digit digit : layout_.digits()) {
      for (const HouseId house : layout_.houses()) {
        const Cells places = board_.PlacesIn(house, digit);
        const auto split_off = [&](const Cells& part) {
          if (part.empty() || part == places || !IsGroup(part) || !IsGroup(places - part)) return;
          const int first = NodeFor(part, digit);
          LinkStrongly(first, NodeFor(places - part, digit));
        };
        if (places.size() == 2) split_off({places.first()});
        if (places.size() <= 2 || (technique_ != v1::TECHNIQUE_GROUPED_AIC && !has_sets()))
          continue;
        for (const HouseId other : layout_.houses()) split_off(places & layout_.CellsOf(other));
      }
    }
  }

  // Only the chains that may use any link use those of pairs.
  bool UsesPairs(const Node& node) const {
    return technique_ != v1::TECHNIQUE_X_CHAIN && !is_xy() && node.claim.cells.has_one() &&
           !layout_.ArcsOf(node.claim.cells.first()).empty();
  }

  bool AreRivals(const Node& a, const Node& b) const {
    const auto forbids = [&](const Arc& arc) {
      return b.claim.cells.Contains(arc.to) && !arc.partners[a.claim.digit].Contains(b.claim.digit);
    };
    if (UsesPairs(a) && UsesPairs(b) &&
        std::ranges::any_of(layout_.ArcsOf(a.claim.cells.first()), forbids))
      return true;
    if (a.claim.digit != b.claim.digit)
      return technique_ != v1::TECHNIQUE_X_CHAIN && !is_xy() && a.claim.cells == b.claim.cells &&
             a.claim.cells.has_one();
    return a.seen.ContainsAll(b.claim.cells) &&
           (technique_ != v1::TECHNIQUE_REMOTE_PAIRS ||
            board_.CandidatesIn(a.claim.cells) == board_.CandidatesIn(b.claim.cells));
  }

  void LinkWeakly() {
    meter_.Spend(nodes_.size() * nodes_.size());
    if (has_sets() && meter_.exhausted()) return;
    for (Node& node : nodes_) {
      for (int other = 0; other < std::ssize(nodes_); ++other) {
        if (AreRivals(node, nodes_[other])) node.weak.push_back(other);
      }
    }
  }

  // Supposes that `start` is false, and finds breadth first what is then true.
  void SearchFrom(int start) {
    arrivals_.assign(nodes_.size(), {});
    std::deque<int> queue;
    const auto follow_strong_links = [&](int off, int previous, int length) {
      for (const int on : nodes_[off].strong) {
        if (arrivals_[on].off != kUnreached) continue;
        arrivals_[on] = {off, previous, length};
        queue.push_back(on);
        // The search from the other end finds the same chain.
        if (on >= start && length > 2) Conclude(start, on);
      }
    };
    follow_strong_links(start, kUnreached, 2);
    for (; !queue.empty(); queue.pop_front()) {
      const int on = queue.front();
      const int length = arrivals_[on].length + 2;
      if (length > sink_.LongestWanted(technique_)) return;
      meter_.Spend(nodes_[on].weak.size());
      for (const int off : nodes_[on].weak) follow_strong_links(off, on, length);
    }
  }

  CandidateSet<kCapacity> CommonRivals(const Node& a, const Node& b) const {
    CandidateSet<kCapacity> rivals = {};
    if (a.claim.digit == b.claim.digit) rivals[a.claim.digit] = a.seen & b.seen;
    if (technique_ == v1::TECHNIQUE_REMOTE_PAIRS) {
      rivals.Insert(board_,
                    a.claim.digit == b.claim.digit
                        ? layout_.CommonPeers(a.claim.cells | b.claim.cells)
                        : Cells(),
                    board_.CandidatesIn(a.claim.cells));
    }
    if (technique_ == v1::TECHNIQUE_X_CHAIN || is_xy()) return rivals;
    if ((UsesPairs(a) || UsesPairs(b)) && (a.claim.cells.has_one() && b.claim.cells.has_one())) {
      rivals = RivalsOf(board_, {a.claim.cells.first(), a.claim.digit});
      return rivals &= RivalsOf(board_, {b.claim.cells.first(), b.claim.digit});
    }
    for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
      const Cells& cell = one->claim.cells;
      if (!cell.has_one()) continue;
      const DigitSet unclaimed = layout_.digits() - DigitSet{one->claim.digit};
      if (cell == other->claim.cells)
        rivals.Insert(board_, cell, unclaimed.Without(other->claim.digit));
      if (other->seen.ContainsAll(cell))
        rivals.Insert(board_, cell, unclaimed & DigitSet{other->claim.digit});
    }
    return rivals;
  }

  // There are thousands of chains through sets, so a list has only those that add something.
  bool RepeatsListedSteps(const CandidateSet<kCapacity>& eliminations) const {
    return has_sets() && sink_.wants_every_form() &&
           std::ranges::equal(listed_, eliminations, &Cells::ContainsAll);
  }

  void Conclude(int start, int end) {
    constexpr int kShortestRemotePairs = 8;  // two cells are a naked pair
    if (technique_ == v1::TECHNIQUE_REMOTE_PAIRS && arrivals_[end].length < kShortestRemotePairs)
      return;
    Step<kCapacity> step = {
        .method = {.technique = technique_, .chain_length = arrivals_[end].length},
        .eliminations = CommonRivals(nodes_[start], nodes_[end])};
    if (step.eliminations.empty() || RepeatsListedSteps(step.eliminations)) return;
    chain_.clear();
    sets_.clear();
    for (int on = end; on != kUnreached; on = arrivals_[on].previous) {
      if (const auto set = set_of_link_.find(std::minmax(on, arrivals_[on].off));
          set != set_of_link_.end())
        step.cells |= *sets_.insert(sets_.begin(), set->second);
      for (const int node : {on, arrivals_[on].off}) {
        chain_.push_back(nodes_[node].claim);
        step.cells |= chain_.back().cells;
        step.digits.Insert(chain_.back().digit);
      }
    }
    std::ranges::reverse(chain_);
    if (has_sets() && sets_.empty()) return;
    step.chain = chain_;
    step.parts = sets_;
    listed_ |= step.eliminations;
    sink_.Offer(step);
  }

  const Board<kCapacity>& board_;
  const Layout<kCapacity>& layout_;
  v1::Technique technique_;
  WorkMeter& meter_;
  StepSink<kCapacity>& sink_;
  std::vector<Node> nodes_;  // those with a strong link
  std::map<std::pair<Cells, Digit>, int> numbers_;
  std::vector<Arrival> arrivals_;
  std::vector<ChainNode<kCapacity>> chain_;
  std::map<std::pair<int, int>, Cells> set_of_link_;
  std::vector<Cells> sets_;
  CandidateSet<kCapacity> listed_ = {};
};

}  // namespace

template <Capacity kCapacity>
void FindAlternatingChains(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                           StepSink<kCapacity>& sink) {
  ChainSearch(board, technique, meter, sink).Find();
}

NONET_INSTANTIATE_FINDER(FindAlternatingChains);

}  // namespace nonet
