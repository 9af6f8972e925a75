#include "grader/board/reversal.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "grader/board/numbering.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

Grid Reversed(Grid grid) {
  for (const Cell cell : grid.cells()) {
    if (const std::optional<Digit> digit = grid[cell])
      grid.Set(cell, Digit(grid.size() - 1 - digit->index()));
  }
  return grid;
}

DigitSet Reversed(DigitSet digits, int size) {
  DigitSet reversed;
  for (const Digit digit : digits) reversed.Insert(Digit(size - 1 - digit.index()));
  return reversed;
}

Primitives Reversed(Primitives primitives, int size) {
  for (Mask& mask : primitives.masks) mask.digits = Reversed(mask.digits, size);
  for (PairTable& table : primitives.tables) {
    for (Partners* const partners : {&table.of_first, &table.of_second}) {
      std::reverse(partners->begin(), partners->begin() + size);
      for (DigitSet& digits : *partners) digits = Reversed(digits, size);
    }
  }
  for (WeightedSum& sum : primitives.sums) {
    sum.total = -sum.total;
    for (const WeightedSum::Term& term : sum.terms) sum.total += term.weight * (size + 1);
  }
  for (Sequence& sequence : primitives.sequences) {
    for (Automaton::State& state : sequence.automaton.states) {
      for (Automaton::Edge& edge : state.edges) edge.digits = Reversed(edge.digits, size);
    }
  }
  return primitives;
}

}  // namespace

std::vector<Solved> WithReversal(const Problem& problem, const Grid& solution) {
  const Topology& topology = *problem.topology;
  if (!DigitsHaveValues(topology)) return {{problem, solution}};
  auto reversed = std::make_shared<const Topology>(
      topology.rules(), topology.geometry(), Reversed(topology.primitives(), topology.size()));
  std::vector<Solved> both = {
      {problem, solution}, {{std::move(reversed), Reversed(problem.givens)}, Reversed(solution)}};
  std::ranges::sort(both, {}, [](const Solved& one) {
    return Fingerprint(*one.problem.topology, one.problem.givens, one.solution);
  });
  return both;
}

}  // namespace nonet
