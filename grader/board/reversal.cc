#include "grader/board/reversal.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "grader/board/numbering.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"

namespace nonet {
namespace {

Grid Reversed(Grid grid) {
  for (const Cell cell : grid.cells()) {
    if (const std::optional<Digit> digit = grid[cell])
      grid.Set(cell, Digit(grid.size() - 1 - digit->index()));
  }
  return grid;
}

}  // namespace

std::vector<Solved> WithReversal(const Problem& problem, const Grid& solution) {
  if (problem.topology->primitives().sums.empty()) return {{problem, solution}};
  Rules rules = problem.topology->rules();
  for (Cage& cage : rules.cages) {
    if (cage.sum) cage.sum = static_cast<int>(cage.cells.size()) * (rules.size + 1) - *cage.sum;
  }
  std::vector<Solved> both = {
      {problem, solution},
      {{CompileRules(std::move(rules)).value(), Reversed(problem.givens)}, Reversed(solution)}};
  std::ranges::sort(both, {}, [](const Solved& one) {
    return Fingerprint(*one.problem.topology, one.problem.givens, one.solution);
  });
  return both;
}

}  // namespace nonet
