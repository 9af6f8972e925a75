#include "solver/record/verdict.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "proto/puzzle.pb.h"
#include "solver/board/clashes.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/search/engine.h"
#include "solver/search/findings.h"

namespace nonet {
namespace {

void WriteDifference(const Grid& solution, const Grid& other, v1::Uniqueness& uniqueness) {
  other.WriteSymbols(*uniqueness.mutable_other_solution());
  const std::span<const uint8_t> ours = solution.numbers();
  const std::span<const uint8_t> theirs = other.numbers();
  std::array<int32_t, size_t{kMaxSize} * kMaxSize> cells;
  int count = 0;
  for (int cell = 0; cell < std::ssize(ours); ++cell) {
    cells[count] = cell;
    count += ours[cell] != theirs[cell] ? 1 : 0;
  }
  uniqueness.mutable_differing_cells()->Add(cells.begin(), cells.begin() + count);
}

// Returns whether the record holds a true solution, and sets aside a false one.
bool VerifyStoredSolution(const Problem& problem, const Findings& findings, v1::Puzzle& puzzle,
                          Grid& stored) {
  if (puzzle.solution().empty()) return false;
  if (stored.Parse(puzzle.solution(), problem.givens.size()).ok()) {
    const bool was_found = findings.answer.solutions > 0 && stored == findings.solutions[0];
    if (was_found || IsSolution(*problem.topology, problem.givens, stored)) return true;
  }
  puzzle.mutable_uniqueness()->set_wrong_solution(puzzle.solution());
  puzzle.clear_solution();
  return false;
}

}  // namespace

void WriteVerdict(const Problem& problem, const Findings& findings, v1::Puzzle& puzzle) {
  v1::Uniqueness& uniqueness = *puzzle.mutable_uniqueness();
  uniqueness.Clear();
  Grid stored;
  const bool keeps_stored = VerifyStoredSolution(problem, findings, puzzle, stored);
  const Grid& solution = keeps_stored ? stored : findings.solutions[0];
  const Answer& answer = findings.answer;

  if (answer.solutions >= 2) {
    uniqueness.set_verdict(v1::VERDICT_MULTIPLE);
    solution.WriteSymbols(*puzzle.mutable_solution());
    WriteDifference(solution, findings.solutions[solution == findings.solutions[0] ? 1 : 0],
                    uniqueness);
  } else if (!answer.is_settled()) {
    uniqueness.set_verdict(v1::VERDICT_UNDECIDED);
  } else if (answer.solutions == 1) {
    uniqueness.set_verdict(v1::VERDICT_UNIQUE);
    solution.WriteSymbols(*puzzle.mutable_solution());
  } else {
    for (const Cell cell : FindClashes(*problem.topology, problem.givens)) {
      uniqueness.add_clashing_cells(cell.index());
    }
    const bool clashes = !uniqueness.clashing_cells().empty();
    uniqueness.set_verdict(clashes ? v1::VERDICT_INVALID : v1::VERDICT_UNSOLVABLE);
  }
}

}  // namespace nonet
