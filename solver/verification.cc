#include "solver/verification.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/model/problem.h"
#include "solver/record/attempt.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "solver/verify/clashes.h"

namespace nonet {
namespace {

void AddBrokenRules(const Topology& topology, const Grid& digits, v1::Verification& verification) {
  for (const House& house : topology.houses()) {
    Coverage<DigitSet> seen;
    for (const Cell cell : house.cells)
      seen.Add(digits[cell] ? DigitSet{digits.DigitAt(cell)} : DigitSet());
    if (house.clue || seen.twice.empty()) continue;
    v1::Clue& broken = *verification.add_broken();
    if (IsLine(house.kind)) {
      broken.set_kind(house.kind == HouseKind::kRow ? "row" : "column");
    } else {
      broken.set_kind(topology.rules().regions.empty() ? "box" : "region");
    }
    for (const Cell cell : house.cells) broken.add_cells(cell.index());
    broken.set_place(topology.geometry().NameOf(house.cells.front()));
  }
  for (const ClueId clue : FindClashes(topology, digits).clues)
    *verification.add_broken() = RecordOf(clue, topology);
}

// With several solutions, no one of them says which digits are right. Returns whether it is
// settled.
absl::StatusOr<bool> AddConflictingEntries(const v1::Puzzle& puzzle, const Problem& problem,
                                           Grid digits, const Context& context,
                                           std::set<Cell>& wrong) {
  for (const Cell cell : wrong) digits.Set(cell, problem.givens.DigitAt(cell));
  v1::Puzzle filled = ProblemPartOf(puzzle);
  filled.set_givens(digits.Symbols());
  NONET_ASSIGN_OR_RETURN(filled, Check(std::move(filled), {.why = true}, context));
  for (const int32_t index : filled.conflict().cells()) {
    if (!problem.givens[Cell(index)]) wrong.emplace(index);
  }
  return !filled.solution().empty() || !wrong.empty();
}

// `checked` is the puzzle alone, with its verdict.
absl::Status JudgeEntries(const v1::Puzzle& checked, const Context& context, v1::Puzzle& puzzle) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  v1::Verification& verification = *puzzle.mutable_verification() = {};
  const v1::Verdict verdict = checked.uniqueness().verdict();
  verification.set_verdict(verdict);
  const absl::StatusOr<Grid> attempt = DigitsToVerify(puzzle, problem);
  if (!attempt.ok()) {
    verification.set_outcome(v1::OUTCOME_MISTAKEN);
    return attempt.status();
  }
  const Grid& digits = *attempt;
  if (verdict != v1::VERDICT_UNIQUE && verdict != v1::VERDICT_MULTIPLE) return absl::OkStatus();

  std::set<Cell> wrong;
  for (const Cell cell : digits.cells()) {
    const bool is_known = verdict == v1::VERDICT_UNIQUE || problem.givens[cell].has_value();
    if (is_known && digits[cell] &&
        SymbolOf(digits.DigitAt(cell)) != checked.solution()[cell.index()])
      wrong.insert(cell);
  }
  if (verdict == v1::VERDICT_MULTIPLE) {
    NONET_ASSIGN_OR_RETURN(const bool is_settled,
                           AddConflictingEntries(puzzle, problem, digits, context, wrong));
    if (!is_settled) {
      verification.set_verdict(v1::VERDICT_UNDECIDED);
      return absl::OkStatus();
    }
  }
  verification.set_empty_cells(digits.cell_count() - digits.CountFilled());
  verification.set_outcome(verification.empty_cells() > 0 ? v1::OUTCOME_SOUND : v1::OUTCOME_SOLVED);
  if (wrong.empty()) return absl::OkStatus();
  verification.set_outcome(v1::OUTCOME_MISTAKEN);
  for (const Cell cell : wrong) verification.add_wrong_cells(cell.index());
  AddBrokenRules(*problem.topology, digits, verification);
  return absl::OkStatus();
}

// Without the stored solution, which may be the very thing to judge.
v1::Puzzle QuestionOf(const v1::Puzzle& puzzle) {
  v1::Puzzle question = ProblemPartOf(puzzle);
  if (HasUnread(puzzle)) CopyUnread(puzzle, question);
  return question;
}

}  // namespace

absl::StatusOr<v1::Puzzle> Verify(v1::Puzzle puzzle, const Context& context) {
  NONET_ASSIGN_OR_RETURN(const v1::Puzzle checked, Check(QuestionOf(puzzle), {}, context));
  NONET_RETURN_IF_ERROR(JudgeEntries(checked, context, puzzle));
  return puzzle;
}

std::vector<absl::Status> VerifyBatch(std::span<v1::Puzzle> puzzles, const Context& context) {
  std::vector<v1::Puzzle> checked(puzzles.size());
  std::ranges::transform(puzzles, checked.begin(), QuestionOf);
  std::vector<absl::Status> statuses = CheckBatch(checked, {}, context);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    puzzles[i].clear_verification();
    if (statuses[i].ok()) statuses[i] = JudgeEntries(checked[i], context, puzzles[i]);
  }
  return statuses;
}

absl::Status ReadingOfEntries(const v1::Puzzle& verified) {
  const v1::Verification& verification = verified.verification();
  if (verification.outcome() != v1::OUTCOME_MISTAKEN || !verification.wrong_cells().empty())
    return absl::OkStatus();
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(verified, problem));
  return DigitsToVerify(verified, problem).status();
}

}  // namespace nonet
