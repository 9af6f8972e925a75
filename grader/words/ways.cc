#include "grader/words/ways.h"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "grader/board/scope.h"
#include "grader/rules/words.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/paths/diagram.h"
#include "solver/paths/fragment.h"
#include "solver/record/position.h"

namespace nonet {
namespace {

class WayWalk {
 public:
  WayWalk(const Diagram& diagram, const ScopeDigits& digits, int most,
          absl::FunctionRef<void(Way)> visit)
      : diagram_(diagram),
        digits_(digits),
        ways_left_(most),
        visit_(visit),
        way_(digits.size()),
        is_dead_(diagram.node_count()) {}

  bool Run() {
    Leave(diagram_.node_count() - 1, 0);
    return ways_left_ >= 0;
  }

 private:
  void Leave(int node, size_t place) {
    if (place == way_.size()) {
      if (--ways_left_ >= 0) visit_(way_);
      return;
    }
    const int before = ways_left_;
    for (const auto [digits, to] : diagram_.EdgesOf(node)) {
      for (const Digit digit : digits& digits_[place]) {
        way_[place] = NumberOf(digit);
        if (ways_left_ >= 0 && !is_dead_[to]) Leave(to, place + 1);
      }
    }
    is_dead_[node] = ways_left_ == before;
  }

  const Diagram& diagram_;
  const ScopeDigits& digits_;
  int ways_left_;
  absl::FunctionRef<void(Way)> visit_;
  std::vector<int> way_;
  std::vector<bool> is_dead_;
};

}  // namespace

ScopeDigits DigitsIn(std::span<const Cell> cells, const Position& position) {
  ScopeDigits digits;
  for (const Cell cell : cells)
    digits.push_back(position.digits[cell] ? DigitSet{position.digits.DigitAt(cell)}
                                           : position.CandidatesOf(cell));
  return digits;
}

bool ForEachWay(const Diagram& diagram, const ScopeDigits& digits, int most,
                absl::FunctionRef<void(Way)> visit) {
  return WayWalk(diagram, digits, most, visit).Run();
}

std::set<int> TotalsOf(Fragment fragment, std::span<const int> weights) {
  fragment.sums.clear();
  std::optional<Diagram> diagram = Unfold(fragment);
  if (!diagram) {
    fragment.partners.clear();
    diagram = Unfold(fragment);
  }
  std::map<int, std::set<int>> totals = {{diagram->node_count() - 1, {0}}};  // by node
  for (const int weight : weights) {
    for (const auto& [node, so_far] : std::exchange(totals, {})) {
      for (const auto [digits, to] : diagram->EdgesOf(node)) {
        for (const Digit digit : digits) {
          for (const int total : so_far) totals[to].insert(total + weight * NumberOf(digit));
        }
      }
    }
  }
  return totals[Diagram::kEnd];
}

}  // namespace nonet
