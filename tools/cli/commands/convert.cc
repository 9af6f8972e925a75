#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/solver.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/terminal/exit_status.h"

namespace nonet {
namespace {

class ConvertCommand final : public Command, Stage {
 public:
  Help help() const override {
    return {.name = "convert", .summary = "Write puzzles in another format", .details = R"(
A format that cannot hold a puzzle's rules refuses it. Results that a record has
stored are verified before they are written; no others are worked out.

Examples:
  nonet convert forum-post.txt -o puzzles.csv
  nonet convert killer.txt --to sudokupad)"};
  }

  void Declare(Flags& flags) override {
    input_.Declare(flags);
    output_.Declare(flags);
    work_.Declare(flags, "");
  }

  ExitStatus Run() override { return RunPipeline(*this, input_, output_, work_.Start()); }

 private:
  size_t batch_size() const override { return kCheckBatchSize; }

  std::vector<absl::Status> Process(std::span<v1::Puzzle> puzzles,
                                    const Context& /*context*/) const override {
    std::vector<absl::Status> statuses(puzzles.size());
    std::ranges::transform(puzzles, statuses.begin(), Validate);
    return statuses;
  }

  Judgement Judge(const v1::Puzzle& /*puzzle*/, Tally& /*tally*/) const override { return {}; }

  InputFlags input_;
  OutputFlags output_;
  WorkFlags work_;
};

}  // namespace

std::unique_ptr<Command> MakeConvertCommand() { return std::make_unique<ConvertCommand>(); }

}  // namespace nonet
