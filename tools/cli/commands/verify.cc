#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/record/attempt.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "solver/verification.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/cli/pipeline/verdict_columns.h"
#include "tools/cli/pipeline/verdict_text.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/plain/line.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

std::string CaptionOf(const v1::Puzzle& puzzle) {
  const v1::Verification& verification = puzzle.verification();
  if (verification.outcome() == v1::OUTCOME_SOLVED) return "Solved.\n";
  if (verification.outcome() == v1::OUTCOME_SOUND)
    return absl::StrCat("Sound so far, with ", Plural(verification.empty_cells(), "cell"),
                        " to fill.\n");
  if (verification.outcome() != v1::OUTCOME_MISTAKEN)
    return absl::StrCat("The digits cannot be judged, since the puzzle is ",
                        TokenOf(verification.verdict()), ".\n");
  if (const absl::Status status = ReadingOfEntries(puzzle); !status.ok())
    return absl::StrCat("Mistaken, since it cannot be read: ", Printable(status.message()), ".\n");
  std::string caption = "Mistaken at ";
  AppendCellNames(verification.wrong_cells(), puzzle, ", ", caption);
  for (std::string_view joint = ". Broken: "; const v1::Clue& clue : verification.broken())
    absl::StrAppend(&caption, std::exchange(joint, ", "), NameOf(clue));
  return caption + ".\n";
}

class VerifyCommand final : public PipelineCommand {
 public:
  Help help() const override {
    return {.name = "verify", .summary = "Judge a player's or a model's digits", .details = R"(
It judges each puzzle's entries or, if it has none, a solution that was read with it.
Columns: puzzle, outcome (solved, sound or mistaken), evidence. Sound digits are
right so far. The exit status is 1 if any are mistaken.

Examples:
  nonet verify answers.csv
  nonet verify puzzle.txt --entries 1234341221434321)"};
  }

  void DeclareOwn(Flags& flags) override {
    flags.Option("--entries", "DIGITS", "Judge these, with a symbol for each cell and . for none",
                 [&](std::string_view digits) {
                   entries_ = digits;
                   return absl::OkStatus();
                 });
  }

  std::string_view result_for_records() const override { return "an outcome"; }

  Processed Process(std::span<v1::Puzzle> puzzles, const Context& context) const override {
    for (v1::Puzzle& puzzle : puzzles) {
      if (entries_)
        puzzle.mutable_progress()->set_entries(
            RespelledEntries(*entries_, input_.options.parsing.alphabet));
    }
    std::vector<absl::Status> statuses = VerifyBatch(puzzles, context);
    // A row whose answer cannot be read keeps its line, and `Judge` reports it.
    for (size_t i = 0; i < puzzles.size(); ++i)
      if (!entries_ && puzzles[i].has_verification()) statuses[i] = absl::OkStatus();
    return {std::move(statuses)};
  }

  Judgement Judge(const v1::Puzzle& puzzle, Tally& tally) const override {
    const v1::Verification& verification = puzzle.verification();
    ++tally.by_outcome[verification.outcome()];
    if (const absl::Status status = ReadingOfEntries(puzzle); !status.ok())
      return {.status = ExitStatus::kError, .warning = Printable(status.message())};
    if (!puzzle.has_progress() && !AttemptOf(puzzle).empty()) ++tally.solutions_as_entries;
    if (verification.outcome() == v1::OUTCOME_SOUND && !puzzle.has_progress() &&
        AttemptOf(puzzle).empty())
      return {.warning = "it has no entries to judge"};
    if (verification.outcome() == v1::OUTCOME_MISTAKEN)
      return {.status = ExitStatus::kFaultyPuzzle};
    if (verification.outcome() != v1::OUTCOME_UNSPECIFIED) return {};
    v1::Puzzle checked;
    checked.mutable_uniqueness()->set_verdict(verification.verdict());
    return {.status = CountVerdict(checked, tally)};
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    NONET_RETURN_IF_ERROR(AppendPuzzleColumn(puzzle, out));
    AppendVerificationColumns(puzzle, out);
    return absl::OkStatus();
  }

  TerminalPicture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                             TextStyle style) const override {
    const Grid digits = DigitsToVerify(puzzle, problem).value_or(problem.givens);
    return {.drawing = Draw(*problem.topology, digits, style,
                            {.marked = CellsNumbered(puzzle.verification().wrong_cells())}),
            .caption = CaptionOf(puzzle)};
  }

  bool StandsOut(const v1::Puzzle& puzzle) const override {
    return puzzle.verification().outcome() != v1::OUTCOME_SOLVED;
  }

  std::string Summarize(const Tally& tally, bool /*for_terminal*/) const override {
    std::vector<std::string> counts;
    for (const v1::Outcome outcome :
         {v1::OUTCOME_SOLVED, v1::OUTCOME_SOUND, v1::OUTCOME_MISTAKEN, v1::OUTCOME_UNSPECIFIED}) {
      if (tally.by_outcome[outcome] > 0)
        counts.push_back(
            absl::StrCat(tally.by_outcome[outcome], " ",
                         outcome == v1::OUTCOME_UNSPECIFIED ? "not judged" : TokenOf(outcome)));
    }
    return absl::StrCat(Plural(tally.puzzles, "puzzle"), ": ", absl::StrJoin(counts, ", "),
                        tally.errors > 0 ? "; " + Plural(tally.errors, "error") : "",
                        tally.solutions_as_entries > 0
                            ? absl::StrCat("; ", tally.solutions_as_entries,
                                           " had no entries, so the stored solution was judged")
                            : "",
                        "\n");
  }

 private:
  std::optional<std::string> entries_;
};

}  // namespace

std::unique_ptr<Command> MakeVerifyCommand() { return std::make_unique<VerifyCommand>(); }

}  // namespace nonet
