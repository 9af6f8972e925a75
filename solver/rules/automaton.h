#ifndef NONET_SOLVER_RULES_AUTOMATON_H_
#define NONET_SOLVER_RULES_AUTOMATON_H_

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {

// The state machine whose states are those that `next(state, digit)` leads to from
// `start`. It gives no state for a digit that cannot follow. States must be hashable.
template <typename State, typename Next, typename Accepts>
Automaton MakeAutomaton(int size, const State& start, const Next& next, const Accepts& accepts) {
  std::vector<State> states = {start};
  absl::flat_hash_map<State, int> numbers = {{start, 0}};
  Automaton automaton;
  while (automaton.states.size() < states.size()) {
    const State state = states[automaton.states.size()];
    std::vector<Automaton::Edge> edges;
    for (const Digit digit : FirstN<Digit>(size)) {
      const std::optional<State> after = next(state, NumberOf(digit));
      if (!after) continue;
      const auto [known, is_new] = numbers.try_emplace(*after, states.size());
      if (is_new) states.push_back(*after);
      const auto edge = std::ranges::find(edges, known->second, &Automaton::Edge::to);
      (edge != edges.end() ? *edge : edges.emplace_back(DigitSet(), known->second))
          .digits.Insert(digit);
    }
    automaton.states.push_back({std::move(edges), accepts(state)});
  }
  return automaton;
}

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_AUTOMATON_H_
