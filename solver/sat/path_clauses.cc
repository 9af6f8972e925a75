#include "solver/sat/path_clauses.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/function_ref.h"
#include "solver/model/types.h"
#include "solver/sat/encoding.h"
#include "solver/sat/formula.h"

namespace nonet {
namespace {

constexpr size_t kMostStates = 100'000;

class PathEncoder {
 public:
  PathEncoder(std::span<const Cell> cells, Transition next, absl::FunctionRef<bool(int)> accepts,
              const CandidateLiterals& literals, Formula& formula)
      : cells_(cells),
        next_(next),
        accepts_(accepts),
        literals_(literals),
        formula_(formula),
        layers_(cells.size()) {}

  bool Run() {
    formula_.Add({NodeFor(0, 0)});
    if (node_of_state_.size() >= kMostStates) return false;
    for (size_t place = 0; place < cells_.size(); ++place)
      AddLayer(literals_[cells_[place]], layers_[place]);
    return true;
  }

 private:
  // The node that each digit leads to.
  using Successors = std::vector<SatLiteral>;
  using Layer = std::map<Successors, SatLiteral>;

  SatLiteral NodeFor(int place, int state) {
    if (place == std::ssize(cells_))
      return accepts_(state) ? SatLiteral::True() : SatLiteral::False();
    if (const auto known = node_of_state_.find({place, state}); known != node_of_state_.end())
      return known->second;
    if (node_of_state_.size() >= kMostStates) return SatLiteral::False();
    Successors successors;
    for (int digit = 0; const SatLiteral candidate : literals_[cells_[place]]) {
      const std::optional<int> after =
          candidate == SatLiteral::False() ? std::nullopt : next_(place, state, Digit(digit));
      successors.push_back(after ? NodeFor(place + 1, *after) : SatLiteral::False());
      ++digit;
    }
    SatLiteral node = SatLiteral::False();
    if (std::ranges::count(successors, SatLiteral::False()) < std::ssize(successors)) {
      const auto [same, is_new] = layers_[place].try_emplace(std::move(successors), node);
      if (is_new) same->second = formula_.NewVariable();
      node = same->second;
    }
    node_of_state_.emplace(std::pair(place, state), node);
    return node;
  }

  // The first kind of clause says it all. The others let what is known flow backwards too.
  void AddLayer(std::span<const SatLiteral> candidates, const Layer& layer) {
    std::vector<Clause> takers(candidates.size());
    std::map<SatLiteral, Clause> parents;
    for (const auto& [successors, node] : layer) {
      Clause ways_on = {!node};
      for (size_t digit = 0; digit < candidates.size(); ++digit) {
        formula_.Add({!node, !candidates[digit], successors[digit]});
        if (successors[digit] == SatLiteral::False()) continue;
        ways_on.push_back(candidates[digit]);
        takers[digit].push_back(node);
        Clause& its_parents = parents[successors[digit]];
        if (its_parents.empty() || its_parents.back() != node) its_parents.push_back(node);
      }
      formula_.Add(ways_on);
      Clause children(successors.begin(), successors.end());
      children.push_back(!node);
      formula_.Add(children);
    }
    for (size_t digit = 0; digit < candidates.size(); ++digit) {
      takers[digit].push_back(!candidates[digit]);
      formula_.Add(takers[digit]);
    }
    for (auto& [child, clause] : parents) {
      clause.push_back(!child);
      formula_.Add(clause);
    }
  }

  std::span<const Cell> cells_;
  Transition next_;
  absl::FunctionRef<bool(int)> accepts_;
  const CandidateLiterals& literals_;
  Formula& formula_;
  std::vector<Layer> layers_;
  absl::flat_hash_map<std::pair<int, int>, SatLiteral> node_of_state_;
};

}  // namespace

bool AddPathClauses(std::span<const Cell> cells, Transition next,
                    absl::FunctionRef<bool(int state)> accepts, const CandidateLiterals& literals,
                    Formula& formula) {
  return PathEncoder(cells, next, accepts, literals, formula).Run();
}

}  // namespace nonet
