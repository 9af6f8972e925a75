#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/problem.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/open_ledger.h"
#include "tools/cli/flags/order_flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/pipeline/destination.h"
#include "tools/cli/pipeline/grade_text.h"
#include "tools/cli/pipeline/report.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/cli/terminal/watcher.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/plain/line.h"
#include "tools/io/text/printable.h"
#include "tools/ledger/ledger.h"

namespace nonet {
namespace {

class GenerateCommand final : public Command, Report {
 public:
  Help help() const override {
    return {.name = "generate",
            .summary = "Make puzzles to order, each with exactly one solution",
            .details = R"(
Columns: puzzle, and with --grade, --rating or --requires the columns of `nonet grade`.
The same seed and options always give the same puzzles. No two are equivalent.

Examples:
  nonet generate -n 200 --grade hard --ledger printed.db -o hard.pb
  nonet generate -n 10 --requires x-wing
  nonet generate --variant killer,jigsaw --size 6)"};
  }

  void Declare(Flags& flags) override {
    DeclareOrder(flags, order_);
    flags.Option("--ledger", "FILE", "Skip the puzzles recorded there, and record the new ones",
                 ledger_path_, ParsePath);
    flags.Switch("--allow-repeats", "Keep puzzles that are equivalent to earlier ones",
                 allows_repeats_);
    output_.Declare(flags);
    work_.Declare(flags, GradeBudgetHelp());
  }

  ExitStatus Run() override {
    const Context context = work_.Start();
    absl::StatusOr<Destination> destination = Destination::Open(output_, *this);
    if (!destination.ok()) return Fail(destination.status());
    order_.set_allow_repeats(allows_repeats_);
    if (const absl::Status status = ValidateOrder(order_); !status.ok()) return Fail(status);
    if (const absl::Status status = OpenLedger(ledger_path_, output_.path, context, ledger_);
        !status.ok())
      return Fail(status);
    if (!order_.has_seed()) {
      order_.set_seed(RandomSeed());
      if (!output_.quiet) Tell(Notice(absl::StrCat("seed ", order_.seed())));
    }

    const absl::Cleanup on_exit = [&] {
      if (destination->is_withheld()) ReleaseClaims(ledger_.get());
    };
    const absl::Status status = Deliver(*destination, context);
    const bool was_stopped = absl::IsDeadlineExceeded(status);
    if (!status.ok() && !was_stopped && !absl::IsResourceExhausted(status)) return Fail(status);
    if (delivered_ > 0 || status.ok()) {
      if (const absl::Status kept = destination->Commit(); !kept.ok()) return Fail(kept);
    }
    if (status.ok()) return ExitStatus::kSound;
    Tell(Notice(absl::StrCat(was_stopped ? absl::StrCat(StopCause(context), " stopped the run")
                                         : absl::StrCat(status.message(), "; stopped"),
                             " after ", DescribeProgress(progress_))));
    return ExitStatus::kLimitReached;
  }

 private:
  absl::Status Format(std::span<const v1::Puzzle> puzzles, const Destination& destination,
                      std::string& text) const {
    text.clear();
    for (uint64_t number = delivered_ + 1; const v1::Puzzle& puzzle : puzzles) {
      const bool is_numbered = progress_.ordered > 1 && destination.is_for_people();
      NONET_RETURN_IF_ERROR(
          destination.Append(puzzle, is_numbered ? absl::StrCat("Puzzle ", number++) : "", text));
    }
    return absl::OkStatus();
  }

  absl::Status Deliver(Destination& destination, const Context& context) {
    std::string text;
    GenerateHooks hooks = {.progress = &progress_};
    if (ledger_ != nullptr) {
      // What the format refuses must not be recorded as used.
      hooks.claim = [&](std::span<const v1::Puzzle> puzzles) {
        const absl::Status status =
            Format(puzzles.first(std::min<size_t>(1, puzzles.size())), destination, text);
        return status.ok() ? ledger_->Claim(LedgerEntriesOf(puzzles)) : status;
      };
    }
    Watcher watcher(output_.quiet, [this] { return DescribeProgress(progress_); });
    const auto write = [&](std::span<const v1::Puzzle> puzzles) {
      absl::Status status = Format(puzzles, destination, text);
      const auto send = [&] { return destination.Write(text); };
      if (status.ok()) status = destination.is_terminal() ? watcher.Aside(send) : send();
      delivered_ += puzzles.size();
      return status;
    };
    return GenerateStream(order_, write, context, hooks);
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    absl::Status status = AppendPuzzleColumn(puzzle, out);
    if (status.ok() && puzzle.has_grade()) AppendGradeColumns(puzzle, out);
    return status;
  }

  TerminalPicture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                             TextStyle style) const override {
    return {.drawing = Draw(*problem.topology, problem.givens, style),
            .caption =
                absl::StrCat(Plural(problem.givens.CountFilled(), "clue"),
                             puzzle.has_grade() ? "; " + GradeHeadline(puzzle.grade()) : "", "\n")};
  }

  v1::Order order_;
  bool allows_repeats_ = false;
  std::string ledger_path_;
  OutputFlags output_;
  WorkFlags work_;
  std::unique_ptr<Ledger> ledger_;
  GenerateProgress progress_;
  uint64_t delivered_ = 0;
};

}  // namespace

std::unique_ptr<Command> MakeGenerateCommand() { return std::make_unique<GenerateCommand>(); }

}  // namespace nonet
