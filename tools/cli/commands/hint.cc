#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "grader/hints.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/record/position.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/cli/pipeline/report.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/pipeline/verdict_text.h"
#include "tools/draw/characters/board_view.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/drawing.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/characters/step_text.h"
#include "tools/formats/plain/line.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

constexpr int kTextWidth = 79;
constexpr int kDeepestIndent = 12;
constexpr std::string_view kFromTheGivens =
    "the entries are the whole solution, so the steps start from the givens";

bool StartsFromGivens(const v1::Puzzle& taught) {
  return !taught.steps().empty() && HasSolutionAsEntries(taught);
}

absl::StatusOr<HintStage> ParseStage(std::string_view text) {
  for (int i = 0; const std::string_view name : {"where", "technique", "reason", "move"}) {
    if (text == name || text == absl::StrCat(i + 1)) return static_cast<HintStage>(i);
    ++i;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(text), " is not where, technique, reason or move"));
}

void DeclareManner(Flags& flags, bool& as_graded, std::string& language) {
  flags.Switch("--as-graded",
               "Use the techniques that grades use: forcing chains, and no named patterns",
               as_graded);
  DeclareLanguage(flags, language);
}

// What `hint` and `explain` share: both show a puzzle's steps.
class StepsCommand : public PipelineCommand {
 public:
  std::string budget_help() const override {
    return absl::StrCat("Work on a step after which harder techniques are passed over (default ",
                        kDefaultHintBudget, ")");
  }

  size_t batch_size() const override { return 16; }
  std::string_view result_for_records() const override { return "steps"; }

  Processed Process(std::span<v1::Puzzle> puzzles, const Context& context) const override {
    std::vector<absl::Status> statuses;
    for (v1::Puzzle& puzzle : puzzles) {
      absl::StatusOr<v1::Puzzle> taught = FindSteps(puzzle, context);
      const bool was_stopped = absl::IsDeadlineExceeded(taught.status());
      statuses.push_back(was_stopped ? absl::OkStatus() : taught.status());
      if (taught.ok()) puzzle = *std::move(taught);
      if (!was_stopped) continue;
      puzzle.clear_steps();
      puzzle.clear_uniqueness();
      puzzle.mutable_uniqueness()->set_verdict(v1::VERDICT_UNDECIDED);
    }
    return {std::move(statuses)};
  }

  Judgement Judge(const v1::Puzzle& puzzle, Tally& tally) const override {
    Judgement judgement = JudgeVerdict(puzzle, tally);
    if (judgement.warning.empty() && StartsFromGivens(puzzle)) judgement.warning = kFromTheGivens;
    return judgement;
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    std::string column;
    NONET_RETURN_IF_ERROR(AppendPuzzleColumn(puzzle, column));
    std::vector<std::string> lines;
    for (const v1::Step& step : puzzle.steps()) {
      const bool is_mistake = step.mistake() != v1::MISTAKE_UNSPECIFIED;
      const std::vector<std::string> sentences =
          absl::StrSplit(Describe(step), absl::ByAnyChar(" \n"), absl::SkipEmpty());
      lines.push_back(absl::StrCat(
          column, "\t", is_mistake ? TokenOf(step.mistake()) : TokenOf(step.technique()), "\t",
          ShortMove(step, GeometryOf(puzzle)), "\t", absl::StrJoin(sentences, " ")));
    }
    out += lines.empty() ? column + "\t-\t-\t-" : absl::StrJoin(lines, "\n");
    return absl::OkStatus();
  }

  TerminalPicture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                             TextStyle style) const override {
    const absl::StatusOr<Position> position =
        ToPosition(StartsFromGivens(puzzle) ? ProblemPartOf(puzzle) : puzzle);
    if (!IsUnique(puzzle) || !position.ok()) return IllustrateVerdict(puzzle, problem, style);
    Faces faces = FacesOf(*position, /*shows_candidates=*/true);
    TerminalPicture picture;
    if (puzzle.steps().empty()) {
      picture.caption = position->digits.Symbols() == puzzle.solution()
                            ? "The puzzle is solved.\n"
                            : "That technique does not apply here.\n";
    } else if (puzzle.steps_size() == 1 && !puzzle.steps(0).cells().empty()) {
      Highlight(puzzle.steps(0), *position, faces);
      picture.caption = absl::StrCat(kSignsLegend, "\n");
    }
    if (StartsFromGivens(puzzle)) absl::StrAppend(&picture.caption, "Here ", kFromTheGivens, ".\n");
    for (int number = 1; const v1::Step& step : puzzle.steps()) {
      std::string label = puzzle.steps_size() == 1 ? "" : absl::StrFormat("%3d. ", number++);
      label.append(2 * std::min(step.depth(), kDeepestIndent), ' ');
      for (const std::string& line :
           Wrap(Describe(step), kTextWidth - static_cast<int>(label.size()))) {
        absl::StrAppend(&picture.caption, label, line, "\n");
        label.assign(label.size(), ' ');
      }
    }
    const BoardView view(*problem.topology, CellShape::Roomy(position->size()),
                         {.unicode = style.unicode});
    picture.drawing = view.Draw(faces).ToText(style.colour);
    return picture;
  }

 private:
  virtual absl::StatusOr<v1::Puzzle> FindSteps(const v1::Puzzle& puzzle,
                                               const Context& context) const = 0;
};

class HintCommand final : public StepsCommand {
 public:
  Help help() const override {
    return {.name = "hint",
            .summary = "Give the easiest next step from a player's position",
            .details = R"(
The position is the input's givens, entries and pencil marks. A mistake comes first.
Columns, for each step: puzzle, technique, move, explanation.

Examples:
  nonet hint game.sdk --stage where
  nonet hint game.sdk --to-next-digit --language de
  nonet hint game.sdk --technique skyscraper --to jsonl)"};
  }

  void Declare(Flags& flags) override {
    flags.Switch("--all", "List every step that is open", options_.all);
    flags.Option("--technique", "NAME", "List the steps of one technique, such as w-wing",
                 options_.technique, ParseToken<v1::Technique>);
    flags.Switch("--to-next-digit", "Give all the steps that the next digit needs",
                 options_.to_next_digit);
    flags.Option("--stage", "STAGE",
                 "How much to give away: where, technique, reason or move (default)", stage_,
                 ParseStage);
    DeclareManner(flags, options_.as_graded, options_.language);
    PipelineCommand::Declare(flags);
  }

  ExitStatus Run() override {
    const absl::Status status = ValidateHintOptions(options_);
    return status.ok() ? PipelineCommand::Run() : Fail(status);
  }

 private:
  absl::StatusOr<v1::Puzzle> FindSteps(const v1::Puzzle& puzzle,
                                       const Context& context) const override {
    NONET_ASSIGN_OR_RETURN(v1::Puzzle taught, Hint(puzzle, options_, context));
    // The parts of an argument are all reason.
    if (stage_ < HintStage::kReason) {
      auto& steps = *taught.mutable_steps();
      steps.erase(std::ranges::remove_if(steps, &v1::Step::depth).begin(), steps.end());
    }
    for (v1::Step& step : *taught.mutable_steps()) step = Reveal(std::move(step), stage_);
    return taught;
  }

  HintOptions options_;
  HintStage stage_ = HintStage::kMove;
};

class ExplainCommand final : public StepsCommand {
 public:
  Help help() const override {
    return {
        .name = "explain", .summary = "Walk through a whole solution, step by step", .details = R"(
Where no technique applies, it shows a guess and why that fails.
Columns, for each step: puzzle, technique, move, explanation.

Examples:
  nonet generate --grade hard | nonet explain
  nonet explain puzzle.txt --short --language fr
  nonet explain puzzle.txt | cut -f 4 | less)"};
  }

  void DeclareOwn(Flags& flags) override {
    flags.Switch("--short",
                 "Only the steps that are needed, with like ones merged and the break-in marked",
                 options_.is_short);
    DeclareManner(flags, options_.as_graded, options_.language);
  }

 private:
  absl::StatusOr<v1::Puzzle> FindSteps(const v1::Puzzle& puzzle,
                                       const Context& context) const override {
    return Explain(puzzle, context, options_);
  }

  ExplainOptions options_;
};

}  // namespace

std::unique_ptr<Command> MakeHintCommand() { return std::make_unique<HintCommand>(); }
std::unique_ptr<Command> MakeExplainCommand() { return std::make_unique<ExplainCommand>(); }

}  // namespace nonet
