#include "solver/general/sequence_pruner.h"

#include <algorithm>
#include <ranges>
#include <span>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"

namespace nonet {

bool SequencePruner::Prune(const Automaton& automaton, std::span<DigitSet> digits) {
  nodes_.assign(1, {.state = 0, .leads_to_end = false});
  moves_.clear();
  latest_node_.assign(automaton.states.size(), 0);

  int layer = 0;  // the first node at the current position
  for (int position = 0; position < std::ssize(digits); ++position) {
    const auto next_layer = static_cast<int>(nodes_.size());
    for (int from = layer; from < next_layer; ++from) {
      for (const Automaton::Edge& edge : automaton.states[nodes_[from].state].edges) {
        const DigitSet usable = edge.digits & digits[position];
        if (usable.empty()) continue;
        if (latest_node_[edge.to] < next_layer) {
          latest_node_[edge.to] = static_cast<int>(nodes_.size());
          nodes_.push_back({.state = edge.to, .leads_to_end = false});
        }
        moves_.push_back({from, latest_node_[edge.to], position, usable});
      }
    }
    layer = next_layer;
  }

  for (Node& node : std::span(nodes_).subspan(layer))
    node.leads_to_end = automaton.states[node.state].accepts;
  std::ranges::fill(digits, DigitSet());
  for (const Move& move : std::views::reverse(moves_)) {
    const bool is_useful = nodes_[move.to].leads_to_end;
    nodes_[move.from].leads_to_end |= is_useful;
    digits[move.position] |= is_useful ? move.digits : DigitSet();
  }
  return nodes_.front().leads_to_end;
}

}  // namespace nonet
