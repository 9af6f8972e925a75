#include "tools/book/prove.h"

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/book/design/chapter.h"
#include "tools/draw/grid_picture.h"
#include "tools/io/text/tokens.h"
#include "tools/ledger/ledger.h"

namespace nonet {

absl::StatusOr<BookPuzzle> Prove(v1::Puzzle record, const Context& context) {
  NONET_ASSIGN_OR_RETURN(
      record, Check(std::move(record), {.general_engine = true}, context.WithThreads(1)));
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped");
  const v1::Verdict verdict = record.uniqueness().verdict();
  if (verdict == v1::VERDICT_UNDECIDED)
    return absl::ResourceExhaustedError("it cannot be proved unique within the budget");
  if (verdict != v1::VERDICT_UNIQUE)
    return absl::AbortedError(
        absl::StrCat("its verdict is ", TokenOf(verdict), "; `nonet repair` can mend it"));
  if (!record.uniqueness().wrong_solution().empty())
    return absl::AbortedError("its stored solution is wrong; `nonet repair` can mend it");
  BookPuzzle puzzle;
  puzzle.record = std::move(record);
  NONET_RETURN_IF_ERROR(ToProblem(puzzle.record, puzzle.problem));
  NONET_RETURN_IF_ERROR(CheckDrawable(puzzle.topology()));
  NONET_RETURN_IF_ERROR(
      puzzle.solution.Parse(puzzle.record.solution(), puzzle.topology().geometry()));
  return puzzle;
}

absl::StatusOr<std::vector<bool>> FindUnused(std::span<const v1::Puzzle> puzzles, Ledger* ledger,
                                             const std::set<std::string>& used) {
  NONET_ASSIGN_OR_RETURN(
      std::vector<bool> is_unused,
      ledger != nullptr ? ledger->FindNew(puzzles) : std::vector<bool>(puzzles.size(), true));
  for (size_t i = 0; i < puzzles.size(); ++i)
    is_unused[i] = is_unused[i] && !used.contains(puzzles[i].id());
  return is_unused;
}

absl::Status GradeIfPossible(v1::Puzzle& record, const Context& context) {
  absl::StatusOr<v1::Puzzle> graded = Grade(record, {}, context.WithThreads(1));
  if (absl::IsFailedPrecondition(graded.status())) {
    record.clear_grade();
    return absl::OkStatus();
  }
  NONET_ASSIGN_OR_RETURN(record, std::move(graded));
  return record.has_grade() ? absl::OkStatus() : absl::DeadlineExceededError("stopped");
}

}  // namespace nonet
