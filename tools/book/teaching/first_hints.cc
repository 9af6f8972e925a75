#include "tools/book/teaching/first_hints.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "grader/hints.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/book/design/chapter.h"
#include "tools/draw/placement_words.h"
#include "tools/draw/wording.h"

namespace nonet {
namespace {

// For a puzzle beyond the reach of hints, it is the first empty cell.
absl::StatusOr<Cell> FirstCellOf(const BookPuzzle& puzzle, const Context& context) {
  v1::Puzzle position = ProblemPartOf(puzzle.record);
  // Each step removes a candidate.
  for (int steps = 0; steps < puzzle.topology().cell_count() * puzzle.topology().size(); ++steps) {
    const absl::StatusOr<v1::Puzzle> hinted = Hint(position, {}, context);
    if (absl::IsDeadlineExceeded(hinted.status())) return hinted.status();
    if (!hinted.ok() || hinted->steps().empty()) break;
    const v1::Step& step = hinted->steps(0);
    if (!step.placements().empty()) return Cell(step.placements(0).cell());
    NONET_RETURN_IF_ERROR(ApplyStep(step, position));
  }
  const std::string symbols = puzzle.problem.givens.Symbols();
  return Cell(static_cast<int>(std::min(symbols.find('.'), symbols.size() - 1)));
}

}  // namespace

absl::StatusOr<std::vector<std::string>> FindFirstHints(std::span<const Chapter> chapters,
                                                        const Wording& words,
                                                        const Context& context) {
  std::vector<std::string> hints;
  for (const Chapter& chapter : chapters) {
    for (const BookPuzzle& puzzle : chapter.puzzles) {
      NONET_ASSIGN_OR_RETURN(const Cell cell, FirstCellOf(puzzle, context.WithThreads(1)));
      hints.push_back(PlacementWords(puzzle.topology().geometry().SquareOf(cell),
                                     puzzle.solution.DigitAt(cell), chapter.symbols, words));
    }
  }
  return hints;
}

}  // namespace nonet
