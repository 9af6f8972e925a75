#include "tools/cli/flags/safe_commit.h"

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "solver/status_macros.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/terminal/console.h"
#include "tools/formats/commit.h"
#include "tools/io/output.h"

namespace nonet {

void DeclareOverwrite(Flags& flags, bool& overwrites) {
  flags.Switch("--overwrite", "Keep no copy of a file that is replaced", overwrites);
}

absl::Status CommitSafely(Output& output, bool overwrites) {
  NONET_ASSIGN_OR_RETURN(const std::vector<std::string> notices,
                         CommitKeepingFormer(output, overwrites));
  for (const std::string& notice : notices) Tell(Notice(notice));
  return absl::OkStatus();
}

}  // namespace nonet
