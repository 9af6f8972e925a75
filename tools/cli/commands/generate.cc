#include "tools/cli/commands/generate.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "generator/generator.h"
#include "proto/puzzle.pb.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/console.h"
#include "tools/cli/destination.h"
#include "tools/cli/exit_status.h"
#include "tools/cli/flags.h"
#include "tools/cli/grade_text.h"
#include "tools/cli/report.h"
#include "tools/cli/values.h"
#include "tools/io/drawing.h"
#include "tools/io/formats/line.h"
#include "tools/io/printable.h"
#include "tools/io/tokens.h"

namespace nonet {
namespace {

class GenerateCommand final : public Command, Report {
 public:
  Help help() const override {
    return {
        .name = "generate", .summary = "Make puzzles that have exactly one solution", .details = R"(
Columns: puzzle, and with --grade the columns of `nonet grade`.
The same seed and options always give the same puzzles.

Examples:
  nonet generate -n 5 --grade any
  nonet generate --variant killer,jigsaw --size 6
  nonet generate -n 1000 --seed 7 --symmetry none -o puzzles.pb)"};
  }

  void Declare(Flags& flags) override {
    flags.Option("-n,--count", "N", "How many puzzles (default 1)", count_, NumberParser());
    flags.Option("--seed", "S", "A number that fixes the puzzles (default: drawn and reported)",
                 seed_, NumberParser());
    flags.Option("--symmetry", "NAME",
                 "none, rotate180 (default), rotate90, left-right, top-bottom or diagonal",
                 symmetry_, ParseToken<v1::Symmetry>);
    flags.Option("--size", "N", "Cells along a side, 4 to 25 (default 9)", size_,
                 NumberParser{.lowest = kMinSize, .highest = kMaxSize});
    flags.Option("--variant", "NAMES",
                 "Any of killer, jigsaw, x, windoku, anti-knight and anti-king, joined by commas",
                 [this](std::string_view text) { return AddVariants(text); });
    flags.Option("--clues", "LO-HI", "How many givens a Killer gets (default: none)", clues_,
                 ParseRange);
    flags.Option("--grade", "any", "Grade each puzzle", [this](std::string_view text) {
      graded_ = true;
      return text == "any"
                 ? absl::OkStatus()
                 : absl::InvalidArgumentError(absl::StrCat(Quoted(text), " is not 'any'"));
    });
    flags.Option("--generator-version", "V", "Make what that version made (default: the newest)",
                 version_, NumberParser{.lowest = 1, .highest = kGeneratorVersion});
    output_.Declare(flags);
    work_.Declare(flags, GradeBudgetHelp());
  }

  ExitStatus Run() override {
    const Context context = work_.Start();
    absl::StatusOr<Destination> destination = Destination::Open(output_, *this);
    if (!destination.ok()) return Fail(destination.status());
    if (!seed_) {
      seed_ = RandomSeed();
      if (!output_.quiet) Tell(Notice(absl::StrCat("seed ", *seed_)));
    }

    const absl::Status status = Deliver(*destination, context);
    const bool was_stopped = absl::IsDeadlineExceeded(status);
    if (!status.ok() && !was_stopped) return Fail(status);
    if (delivered_ > 0 || !was_stopped) {
      if (const absl::Status kept = destination->Commit(); !kept.ok()) return Fail(kept);
    }
    if (!was_stopped) return ExitStatus::kSound;
    Tell(Notice(absl::StrCat(StopCause(context), " stopped the run after ", delivered_, " of ",
                             Plural(count_, "puzzle"))));
    return ExitStatus::kLimitReached;
  }

 private:
  absl::Status AddVariants(std::string_view names) {
    for (const std::string_view name : absl::StrSplit(names, ',')) {
      const absl::StatusOr<v1::Variant> variant = ParseToken<v1::Variant>(name);
      if (!variant.ok()) return variant.status();
      variants_.push_back(*variant);
    }
    return absl::OkStatus();
  }

  v1::Order MakeOrder() const {
    v1::Order order;
    order.set_count(count_);
    order.set_seed(seed_.value_or(0));
    order.set_generator_version(static_cast<int>(version_));
    v1::GeneratorOptions& options = *order.mutable_options();
    options.set_symmetry(symmetry_);
    options.set_size(static_cast<int>(size_));
    options.mutable_variants()->Add(variants_.begin(), variants_.end());
    options.set_min_clues(clues_.lowest);
    options.set_max_clues(clues_.highest);
    order.set_graded(graded_);
    return order;
  }

  absl::Status Deliver(Destination& destination, const Context& context) {
    ProgressLine progress(output_.quiet);
    std::string text;
    const auto write = [&](std::span<const v1::Puzzle> puzzles) {
      text.clear();
      for (const v1::Puzzle& puzzle : puzzles) {
        ++delivered_;
        const bool is_numbered = count_ > 1 && destination.is_for_people();
        const std::string label = is_numbered ? absl::StrCat("Puzzle ", delivered_) : "";
        if (absl::Status status = destination.Append(puzzle, label, text); !status.ok()) {
          return status;
        }
      }
      if (destination.is_terminal()) progress.Erase();
      absl::Status status = destination.Write(text);
      progress.Show(absl::StrCat(delivered_, " of ", Plural(count_, "puzzle")));
      return status;
    };
    return GenerateStream(MakeOrder(), write, context);
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    absl::Status status = AppendPuzzleColumn(puzzle, out);
    if (status.ok() && graded_) AppendGradeColumns(puzzle, out);
    return status;
  }

  Picture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                     TextStyle style) const override {
    return {.drawing = Draw(*problem.topology, problem.givens, style),
            .caption = absl::StrCat(Plural(problem.givens.CountFilled(), "clue"),
                                    graded_ ? "; " + GradeHeadline(puzzle.grade()) : "", "\n")};
  }

  OutputFlags output_;
  WorkFlags work_;
  uint64_t count_ = 1;
  std::optional<uint64_t> seed_;
  uint64_t version_ = kGeneratorVersion;
  v1::Symmetry symmetry_ = v1::SYMMETRY_UNSPECIFIED;
  uint64_t size_ = kClassicSize;
  std::vector<v1::Variant> variants_;
  WholeRange clues_;
  bool graded_ = false;
  uint64_t delivered_ = 0;
};

}  // namespace

std::unique_ptr<Command> MakeGenerateCommand() { return std::make_unique<GenerateCommand>(); }

}  // namespace nonet
