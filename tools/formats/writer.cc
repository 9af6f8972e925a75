#include "tools/formats/writer.h"

#include <cstddef>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/results/refresh.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/solver.h"

namespace nonet {

absl::StatusOr<std::string> FileOf(std::span<v1::Puzzle> puzzles, const Format& format,
                                   absl::FunctionRef<std::string(size_t index)> name_of,
                                   const Context& context) {
  if (format.holds_solutions)
    RefreshBatch(puzzles, {.will_regrade = !format.holds_results}, context);
  std::string content(format.opening);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    if (context.ShouldStop())
      return absl::DeadlineExceededError("stopped before the puzzles were written");
    absl::Status status = Validate(puzzles[i]);
    if (status.ok()) status = format.append(puzzles[i], content);
    if (!status.ok())
      return absl::InvalidArgumentError(absl::StrCat(name_of(i), ": ", status.message()));
  }
  return content.append(format.closing);
}

}  // namespace nonet
