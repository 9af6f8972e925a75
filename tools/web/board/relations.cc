#include "tools/web/board/relations.h"

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace nonet {
namespace {

constexpr size_t kMostEdges = 20'000;

Automaton AutomatonOf(const PairTable& table, int size) {
  Automaton automaton;
  automaton.states.resize(size + 2);
  automaton.states.back().accepts = true;
  for (const Digit digit : DigitSet::Below(size)) {
    automaton.states.front().edges.push_back({{digit}, NumberOf(digit)});
    automaton.states[NumberOf(digit)].edges.push_back({table.of_first[digit], size + 1});
  }
  return automaton;
}

v1::BoardAutomaton RecordOfAutomaton(const Automaton& automaton) {
  v1::BoardAutomaton record;
  for (int from = 0; const Automaton::State& state : automaton.states) {
    if (state.accepts) record.add_accepting(from);
    for (const auto& [digits, to] : state.edges) {
      v1::BoardAutomaton::Edge& edge = *record.add_edges();
      edge.set_from(from);
      edge.set_digits(digits.bits());
      edge.set_to(to);
    }
    ++from;
  }
  return record;
}

}  // namespace

void AddRelations(const Primitives& primitives, int size, v1::Board& board) {
  for (const WeightedSum& sum : primitives.sums) {
    v1::BoardSum& record = *board.add_sums();
    record.set_total(sum.total);
    for (const auto [cell, weight] : sum.terms) {
      record.add_cells(cell.index());
      record.add_weights(weight);
    }
  }

  std::map<std::vector<Automaton::State>, int> indexes;
  size_t edges = 0;
  const auto add_sequence = [&](std::span<const Cell> cells, const Automaton& automaton) {
    if (!indexes.contains(automaton.states)) {
      v1::BoardAutomaton record = RecordOfAutomaton(automaton);
      if (edges + record.edges_size() > kMostEdges) return;
      edges += record.edges_size();
      indexes[automaton.states] = board.automata_size();
      *board.add_automata() = std::move(record);
    }
    v1::BoardSequence& sequence = *board.add_sequences();
    sequence.set_automaton(indexes[automaton.states]);
    for (const Cell cell : cells) sequence.add_cells(cell.index());
  };
  for (const Pair& pair : primitives.pairs)
    add_sequence(std::array{pair.first, pair.second},
                 AutomatonOf(primitives.tables[pair.table], size));
  for (const Sequence& sequence : primitives.sequences)
    add_sequence(sequence.cells, sequence.automaton);
}

}  // namespace nonet
