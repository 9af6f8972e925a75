#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/solver.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/cli/pipeline/report.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/pipeline/verdict_text.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/draw/characters/drawing.h"
#include "tools/io/batch.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr uint64_t kDefaultCountLimit = 1'000'000;
constexpr uint64_t kDefaultListLimit = 1'000;

std::string DescribeStats(const v1::SearchStats& stats) {
  return absl::StrFormat("guesses %d, depth %d, time %.3f ms", stats.guesses(), stats.depth(),
                         stats.seconds() * 1000);
}

// An exact count and a small one in full, and any other as "6.671e+21".
std::string FigureText(double figure, int exponent) {
  constexpr double kLeastInPowers = 1e6;
  if (exponent == 0 && figure < kLeastInPowers) return absl::StrFormat("%.0f", figure);
  if (exponent == 0) return absl::StrFormat("%.3e", figure);
  return absl::StrFormat("%.3fe+%d", figure, exponent);
}

std::string EstimateColumns(const v1::SolutionEstimate& estimate) {
  const int exponent = estimate.exponent();
  return absl::StrCat(FigureText(estimate.estimate(), exponent), estimate.has_high() ? "" : "+",
                      "\t", FigureText(estimate.low(), exponent), "\t",
                      estimate.has_high() ? FigureText(estimate.high(), exponent) : "-");
}

std::string EstimateSentence(const v1::SolutionEstimate& estimate) {
  const int exponent = estimate.exponent();
  if (!estimate.has_high() || estimate.low() == estimate.high())
    return absl::StrCat("It has ", estimate.has_high() ? "" : "at least ",
                        Plural(static_cast<uint64_t>(estimate.low()), "solution"), ".\n");
  return absl::StrCat("It has about ", FigureText(estimate.estimate(), exponent),
                      " solutions: with 95% confidence, from ",
                      FigureText(estimate.low(), exponent), " to ",
                      FigureText(estimate.high(), exponent), ".\n");
}

class SolveCommand final : public PipelineCommand {
 public:
  Help help() const override {
    return {.name = "solve",
            .summary = "Solve each puzzle, or count, estimate or list its solutions",
            .details = R"(
Prints the solution, or - for a puzzle without exactly one. A count that reached
its limit ends in +. The columns of --estimate are the estimate, and
the low and high ends of a 95% interval.

Examples:
  nonet solve puzzles.txt
  nonet solve --count --limit 10000 puzzles.txt
  nonet solve --estimate draft.nonet)"};
  }

  ExitStatus Run() override {
    if (count_ && all_) return Fail(absl::InvalidArgumentError("choose one of --count and --all"));
    if (estimate_ && (count_ || all_))
      return Fail(absl::InvalidArgumentError("--estimate cannot go with --count or --all"));
    if (limit_ > 0 && !count_ && !all_) {
      return Fail(absl::InvalidArgumentError("--limit needs --count or --all"));
    }
    if (limit_ == 0) limit_ = count_ ? kDefaultCountLimit : kDefaultListLimit;
    return PipelineCommand::Run();
  }

  void DeclareOwn(Flags& flags) override {
    flags.Switch("--count", "Print how many solutions there are", count_);
    flags.Switch("--estimate", "Estimate the number of solutions, with a 95% interval", estimate_);
    flags.Switch("--all", "Print every solution", all_);
    flags.Option("--limit", "N",
                 absl::StrCat("The most solutions to count (default ", kDefaultCountLimit,
                              ") or print (default ", kDefaultListLimit, ")"),
                 limit_, ParseLimit);
    flags.Switch("--stats", "Report each search's guesses, depth and time", stats_);
  }

  Processed Process(std::span<v1::Puzzle> puzzles, const Context& context) const override {
    CheckOptions options = {.stats = stats_, .estimate = estimate_};
    if (count_) options.count_limit = limit_;
    return {CheckBatch(puzzles, options, context)};
  }

  Judgement Judge(const v1::Puzzle& puzzle, Tally& tally) const override {
    Judgement judgement = JudgeVerdict(puzzle, tally);
    if (count_ || all_ || estimate_) {
      if (puzzle.uniqueness().verdict() == v1::VERDICT_MULTIPLE) judgement.warning.clear();
      if (count_ && WasCutShort(puzzle.solution_count())) {
        judgement = {.status = ExitStatus::kLimitReached, .warning = "the count was cut short"};
      }
      if (estimate_ && !IsPartlyRead(puzzle) && !puzzle.solution_estimate().has_high())
        judgement = {
            .status = ExitStatus::kLimitReached,
            .warning =
                "there is no estimate: a limit came first, or solutions are too rare to sample"};
    }
    if (stats_ && puzzle.has_search_stats()) {
      absl::StrAppend(&judgement.warning, judgement.warning.empty() ? "" : "; ",
                      DescribeStats(puzzle.search_stats()));
    }
    return judgement;
  }

  bool expands() const override { return all_; }

  Judgement Expand(const v1::Puzzle& puzzle, const Place& /*place*/, const Context& context,
                   absl::FunctionRef<void(const v1::Puzzle&)> yield) const override {
    if (puzzle.uniqueness().verdict() != v1::VERDICT_MULTIPLE) {
      yield(puzzle);
      return {};
    }
    // The evidence goes, since it compares with one solution in particular.
    v1::Puzzle result = puzzle;
    result.clear_uniqueness();
    const auto on_solution = [&](std::string_view solution) {
      result.set_solution(solution);
      yield(result);
    };
    const absl::StatusOr<v1::SolutionCount> count =
        ForEachSolution(puzzle, limit_, on_solution, context);
    if (!count.ok()) return {ExitStatus::kError, std::string(count.status().message())};
    if (WasCutShort(*count)) return {ExitStatus::kLimitReached, "the list was cut short"};
    if (!count->is_lower_bound()) return {};
    return {.warning = absl::StrCat("it has more than ", Plural(limit_, "solution"),
                                    "; raise --limit to see them")};
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    if (count_ && !IsPartlyRead(puzzle)) {
      const v1::SolutionCount& count = puzzle.solution_count();
      absl::StrAppend(&out, count.count(), count.is_lower_bound() ? "+" : "");
    } else if (estimate_ && !IsPartlyRead(puzzle)) {
      out += EstimateColumns(puzzle.solution_estimate());
    } else {
      out += ShowsGrid(puzzle) ? std::string_view(puzzle.solution()) : "-";
    }
    return absl::OkStatus();
  }

  bool ShowsSolution(const v1::Puzzle& puzzle) const override { return ShowsGrid(puzzle); }

  TerminalPicture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                             TextStyle style) const override {
    TerminalPicture picture;
    Grid solution;
    if (ShowsGrid(puzzle) && solution.Parse(puzzle.solution(), problem.topology->geometry()).ok()) {
      picture.drawing = Draw(*problem.topology, solution, style, {.givens = &problem.givens});
      if (!puzzle.uniqueness().wrong_solution().empty()) {
        picture.caption = "The solution stored with it is wrong.\n";
      }
    } else {
      picture = IllustrateVerdict(puzzle, problem, style);
    }
    if (const v1::SolutionCount& count = puzzle.solution_count(); count_ && !IsPartlyRead(puzzle)) {
      absl::StrAppend(&picture.caption, "It has ", count.is_lower_bound() ? "at least " : "",
                      Plural(count.count(), "solution"), ".\n");
    }
    if (estimate_ && !IsPartlyRead(puzzle))
      picture.caption += EstimateSentence(puzzle.solution_estimate());
    if (stats_ && puzzle.has_search_stats()) {
      absl::StrAppend(&picture.caption, "Search: ", DescribeStats(puzzle.search_stats()), ".\n");
    }
    return picture;
  }

 private:
  bool WasCutShort(const v1::SolutionCount& count) const {
    return count.is_lower_bound() && count.count() < limit_;
  }

  bool ShowsGrid(const v1::Puzzle& puzzle) const {
    return !count_ && !estimate_ && (IsUnique(puzzle) || !puzzle.has_uniqueness());
  }

  bool count_ = false;
  bool all_ = false;
  bool estimate_ = false;
  bool stats_ = false;
  uint64_t limit_ = 0;
};

}  // namespace

std::unique_ptr<Command> MakeSolveCommand() { return std::make_unique<SolveCommand>(); }

}  // namespace nonet
