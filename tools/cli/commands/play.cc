#include <unistd.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "generator/results/refresh.h"
#include "grader/grader.h"
#include "proto/game.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/external_commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/order_flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/cli/terminal/watcher.h"
#include "tools/formats/input.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"
#include "tools/play/controls.h"
#include "tools/play/game.h"
#include "tools/play/saved_games.h"
#include "tools/play/terminal.h"

namespace nonet {
namespace {

class PlayCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "play", .summary = std::string(kPlaySummary), .details = R"(
Alone, it resumes the game that you played last, or starts an easy one. Every move
is saved, and the keys are on the screen.

Examples:
  nonet play
  nonet play --grade hard --variant killer
  nonet play from-the-paper.txt)"};
  }

  void Declare(Flags& flags) override {
    input_.Declare(flags);
    v1::GeneratorOptions& options = *order_.mutable_options();
    flags.Option(
        "--grade", "LEVEL", "easy (default), moderate, hard, very-hard or evil",
        Setting(ParseToken<v1::Level>, [&](v1::Level level) { options.add_levels(level); }));
    DeclareKind(flags, options);
    flags.Option("--seed", "S", "A number that fixes the puzzle",
                 Setting(NumberParser(), [&](uint64_t seed) { order_.set_seed(seed); }));
    flags.Switch("--new", "Start afresh, and do not resume", starts_afresh_);
  }

  ExitStatus Run() override {
    const absl::Status status = Play();
    if (status.ok()) return ExitStatus::kSound;
    const ExitStatus error = Fail(status);
    return absl::IsAborted(status) ? ExitStatus::kFaultyPuzzle : error;
  }

 private:
  bool has_order() const { return order_.has_seed() || order_.options().ByteSizeLong() > 0; }

  absl::StatusOr<v1::Puzzle> ChosenPuzzle() {
    if (input_.arguments.empty()) {
      if (order_.options().levels().empty()) order_.mutable_options()->add_levels(v1::LEVEL_EASY);
      GenerateProgress progress;
      const Watcher watcher(false, [&] { return DescribeProgress(progress); });
      NONET_ASSIGN_OR_RETURN(const std::vector<v1::Puzzle> made,
                             Generate(order_, {}, {.progress = &progress}));
      return made.front();
    }
    if (input_.arguments.size() > 1 || has_order())
      return absl::InvalidArgumentError("play takes one puzzle, or flags that describe a new one");
    NONET_ASSIGN_OR_RETURN(const std::vector<v1::Puzzle> puzzles,
                           ReadAll(input_.arguments.front(), input_.options));
    if (puzzles.size() > 1)
      greeting_ = absl::StrCat("This is the first of ", puzzles.size(), " puzzles. ");
    v1::Puzzle puzzle = puzzles.front();
    NONET_RETURN_IF_ERROR(Refresh(puzzle, {.will_regrade = true}));
    return Grade(puzzle, {.level_only = true}, {.budget = kDefaultGradeBudget / 100});
  }

  bool Resumes(const absl::StatusOr<Game>& saved) {
    if (saved.ok())
      greeting_ = "Resumed. For another game, use nonet play --new. ";
    else if (!absl::IsNotFound(saved.status()))
      greeting_ = Printable(saved.status().message()) + ". ";
    return saved.ok();
  }

  absl::StatusOr<Game> ChosenGame(const SavedGames& saved_games) {
    if (!starts_afresh_ && !has_order() && input_.arguments.empty()) {
      if (absl::StatusOr<Game> latest = saved_games.OpenLatest(); Resumes(latest)) return latest;
    }
    v1::SavedGame fresh;
    NONET_ASSIGN_OR_RETURN(*fresh.mutable_puzzle(), ChosenPuzzle());
    if (!starts_afresh_) {
      if (absl::StatusOr<Game> same = saved_games.OpenFor(fresh.puzzle()); Resumes(same))
        return same;
    }
    return Game::Open(fresh);
  }

  absl::Status Play() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
      return absl::FailedPreconditionError(
          "play needs a terminal; give a puzzle as an argument, not through a pipe");
    NONET_ASSIGN_OR_RETURN(const SavedGames saved_games, SavedGames::OfUser());
    NONET_ASSIGN_OR_RETURN(const Game game, ChosenGame(saved_games));
    if (game.is_solved()) return absl::InvalidArgumentError("the puzzle is already solved");
    greeting_ += RulesText(game);
    NONET_ASSIGN_OR_RETURN(const SavedGames::Claim claim, saved_games.Take(game.puzzle()));
    if (starts_afresh_) {
      NONET_ASSIGN_OR_RETURN(const std::string notice, saved_games.SetAside(game.puzzle()));
      if (!notice.empty()) Tell(Notice(notice));
    }
    Controls controls(game, saved_games, greeting_);
    NONET_RETURN_IF_ERROR(controls.Save());
    PlayInTerminal(controls, TerminalStyle());
    NONET_RETURN_IF_ERROR(controls.Save());
    Tell(Notice(controls.game().is_solved()
                    ? absl::StrCat("solved in ", ClockText(controls.game().elapsed()))
                    : "the game is saved, and `nonet play` resumes it"));
    return absl::OkStatus();
  }

  InputFlags input_;
  v1::Order order_;
  bool starts_afresh_ = false;
  std::string greeting_;
};

}  // namespace

std::unique_ptr<Command> MakePlayCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace nonet
