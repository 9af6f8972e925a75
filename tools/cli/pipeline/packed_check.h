#ifndef NONET_TOOLS_CLI_PIPELINE_PACKED_CHECK_H_
#define NONET_TOOLS_CLI_PIPELINE_PACKED_CHECK_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/context.h"
#include "solver/solver.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/terminal/exit_status.h"

namespace nonet {

// `check` from packed givens to its columns, with no message in between.
class PackedCheck {
 public:
  // Appends a line for each puzzle, and counts it. But it does nothing if `solutions` has any that
  // is not its puzzle's only one, since such a fault is told from the record.
  std::optional<ExitStatus> Run(std::string_view givens, std::string_view solutions,
                                const Context& context, Tally& tally, std::string& out);

 private:
  std::vector<PackedVerdict> verdicts_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_PACKED_CHECK_H_
