#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/pipeline/pipeline.h"
#include "tools/describe/describe.h"
#include "tools/formats/format.h"

namespace nonet {
namespace {

class DescribeCommand final : public Command, public Stage {
 public:
  Help help() const override {
    return {.name = "describe",
            .summary = "Put each puzzle and its rules in plain words",
            .details = R"(
The text names every cell that it speaks of, and gives nothing of the solution away. It is
enough to solve from, for a screen reader or a language model. An empty line follows each puzzle.

Examples:
  nonet generate --variant thermo | nonet describe
  nonet describe puzzle.nonet --language de)"};
  }

  void Declare(Flags& flags) override {
    input_.Declare(flags);
    DeclareLanguage(flags, language_);
    flags.Option("-o,--output", "FILE", "Write to a file", output_.path, ParsePath);
    DeclareOverwrite(flags, output_.overwrites);
    flags.Switch("-q,--quiet", "Show no progress or summary", output_.quiet);
    work_.Declare(flags, "");
  }

  ExitStatus Run() override {
    // A description takes the place of the columns, on a terminal too.
    output_.format = OutputFormatNamed("line").value();
    return RunPipeline(*this, input_, output_, work_.Start());
  }

  Processed Process(std::span<v1::Puzzle> puzzles, const Context& /*context*/) const override {
    return {std::vector<absl::Status>(puzzles.size())};
  }

  absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const override {
    NONET_ASSIGN_OR_RETURN(const std::string description, Describe(puzzle, language_));
    out += description;
    return absl::OkStatus();
  }

 private:
  InputFlags input_;
  OutputFlags output_;
  WorkFlags work_;
  std::string language_ = "en";
};

}  // namespace

std::unique_ptr<Command> MakeDescribeCommand() { return std::make_unique<DescribeCommand>(); }

}  // namespace nonet
