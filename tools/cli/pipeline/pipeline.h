// Streams puzzles from the input, through a command's work, to its destination.

#ifndef NONET_TOOLS_CLI_PIPELINE_PIPELINE_H_
#define NONET_TOOLS_CLI_PIPELINE_PIPELINE_H_

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/pipeline/report.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/io/batch.h"

namespace nonet {

// Enough puzzles to keep the lanes full, and few enough to stay in the cache.
inline constexpr size_t kCheckBatchSize = 2048;

// What a command does with each puzzle. Several threads call it at once.
class Stage : public Report {
 public:
  struct Judgement {
    ExitStatus status = ExitStatus::kSound;
    std::string warning = {};  // for standard error, where the output does not show it
  };

  // How many classic puzzles are worth a thread's turn.
  virtual size_t batch_size() const = 0;

  // A puzzle whose status is DEADLINE_EXCEEDED is left out, as if it had not been read.
  virtual std::vector<absl::Status> Process(std::span<v1::Puzzle> puzzles,
                                            const Context& context) const = 0;

  // Whether the work is a plain check, whose columns need no record.
  // Plain lines can then stay packed from input to output.
  virtual bool is_plain_check() const { return false; }

  // Whether the work is a full grade, which takes the place of a stored one.
  virtual bool regrades() const { return false; }

  // Counts a processed puzzle, and says what it means for the run.
  virtual Judgement Judge(const v1::Puzzle& puzzle, Tally& tally) const = 0;

  // Whether a puzzle may have no result or many, which `Expand` then yields.
  // It runs on one thread at a time, and its results are written as they come.
  virtual bool expands() const { return false; }
  // An error from `BeforeExpanding` a batch ends the run.
  virtual absl::Status BeforeExpanding(std::span<const v1::Puzzle> /*puzzles*/) const {
    return absl::OkStatus();
  }
  virtual Judgement Expand(const v1::Puzzle& /*puzzle*/, const Place& /*place*/,
                           const Context& /*context*/,
                           absl::FunctionRef<void(const v1::Puzzle&)> /*yield*/) const {
    return {};
  }

  // Called if the run ends and none of its results reaches anyone.
  virtual void OnResultsDiscarded() const {}

  // Whole lines about a run of several puzzles.
  virtual std::string Summarize(const Tally& tally, bool /*for_terminal*/) const {
    return SummarizeVerdicts(tally);
  }
};

// Results keep the order of the input, and memory stays bounded.
ExitStatus RunPipeline(const Stage& stage, const InputFlags& input, const OutputFlags& output,
                       const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_PIPELINE_H_
