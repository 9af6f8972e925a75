#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/functional/function_ref.h"
#include "absl/numeric/int128.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/grids/judge.h"
#include "generator/identity/identity.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/open_ledger.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/formats/format.h"
#include "tools/io/batch.h"
#include "tools/io/text/printable.h"
#include "tools/ledger/ledger.h"

namespace nonet {
namespace {

// What the run has met so far. Only the thread that is writing touches it.
struct Memory {
  absl::flat_hash_map<absl::uint128, Place> firsts;
  std::unique_ptr<Ledger> ledger;
  absl::flat_hash_set<absl::uint128> recorded_before;  // of the current batch
  uint64_t repeats = 0;
};

class DedupeCommand final : public Command, Stage {
 public:
  Help help() const override {
    return {.name = "dedupe",
            .summary = "Keep the first of each puzzle, however it is disguised",
            .details = R"(
Puzzles are the same if reordering rows and columns, transposing and relabelling,
as far as their rules allow, turns one into the other. Each repeat is named on
standard error, and each record gets its id.

Examples:
  nonet dedupe old.txt new.txt -o all.txt
  nonet dedupe --ledger printed.db volume1.pb >/dev/null)"};
  }

  void Declare(Flags& flags) override {
    input_.Declare(flags);
    flags.Option("--ledger", "FILE", "Drop the puzzles recorded there, and record the others",
                 ledger_path_, ParsePath);
    output_.Declare(flags);
    work_.Declare(flags, "");
  }

  ExitStatus Run() override {
    const Context context = work_.Start();
    if (const absl::Status status =
            OpenLedger(ledger_path_, output_.path, context, memory_->ledger);
        !status.ok())
      return Fail(status);
    const Format* const format = output_.ChosenFormat().value_or(nullptr);
    stores_ids_ = memory_->ledger != nullptr || (format != nullptr && format->name != "line");
    return RunPipeline(*this, input_, output_, context);
  }

 private:
  // Each batch costs the ledger a wait for the disk.
  size_t batch_size() const override {
    return memory_->ledger != nullptr ? 16 * kCheckBatchSize : kCheckBatchSize;
  }

  std::vector<absl::Status> Process(std::span<v1::Puzzle> puzzles,
                                    const Context& context) const override {
    std::vector<absl::Status> statuses;
    for (v1::Puzzle& puzzle : puzzles) {
      absl::StatusOr<std::string> id = absl::DeadlineExceededError("");
      if (!context.ShouldStop()) id = stores_ids_ ? IdOf(puzzle) : QuickIdOf(puzzle);
      puzzle.set_id(id.value_or(""));
      statuses.push_back(id.status());
    }
    return statuses;
  }

  Judgement Judge(const v1::Puzzle& /*puzzle*/, Tally& /*tally*/) const override { return {}; }

  bool expands() const override { return true; }

  absl::Status BeforeExpanding(std::span<const v1::Puzzle> puzzles) const override {
    if (memory_->ledger == nullptr) return absl::OkStatus();
    const absl::StatusOr<std::vector<bool>> is_new = memory_->ledger->Claim(puzzles);
    if (!is_new.ok()) return is_new.status();
    memory_->recorded_before.clear();
    for (size_t i = puzzles.size(); i-- > 0;) {
      const absl::uint128 id = PackedId(puzzles[i].id());
      (*is_new)[i] ? void(memory_->recorded_before.erase(id))
                   : void(memory_->recorded_before.insert(id));
    }
    return absl::OkStatus();
  }

  Judgement Expand(const v1::Puzzle& puzzle, const Place& place, const Context& /*context*/,
                   absl::FunctionRef<void(const v1::Puzzle&)> yield) const override {
    // What was not read may be all that sets it apart.
    if (!puzzle.unread().empty()) {
      yield(puzzle);
      return {};
    }
    const absl::uint128 id = PackedId(puzzle.id());
    const auto [first, is_first] = memory_->firsts.try_emplace(id, place);
    if (is_first && !memory_->recorded_before.contains(id)) {
      yield(puzzle);
      return {};
    }
    ++memory_->repeats;
    if (output_.quiet) return {};
    return {.warning = is_first ? "a repeat of a puzzle in the ledger"
                                : absl::StrCat("a repeat of ", first->second.ToString())};
  }

  void OnResultsDiscarded() const override { ReleaseClaims(memory_->ledger.get()); }

  std::string Summarize(const Tally& tally, bool /*for_terminal*/) const override {
    return absl::StrCat(Plural(tally.puzzles, "puzzle"), ": ", tally.puzzles - memory_->repeats,
                        " kept, ", Plural(memory_->repeats, "repeat"),
                        tally.errors > 0 ? "; " + Plural(tally.errors, "error") : "", "\n");
  }

  InputFlags input_;
  OutputFlags output_;
  WorkFlags work_;
  std::string ledger_path_;
  bool stores_ids_ = true;
  std::unique_ptr<Memory> memory_ = std::make_unique<Memory>();
};

}  // namespace

std::unique_ptr<Command> MakeDedupeCommand() { return std::make_unique<DedupeCommand>(); }

}  // namespace nonet
