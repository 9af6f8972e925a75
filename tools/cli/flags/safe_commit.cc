#include "tools/cli/flags/safe_commit.h"

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "solver/status_macros.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/terminal/console.h"
#include "tools/formats/loss.h"
#include "tools/io/former_file.h"
#include "tools/io/output.h"

namespace nonet {

void DeclareOverwrite(Flags& flags, bool& overwrites) {
  flags.Switch("--overwrite", "Keep no copy of a file that is replaced", overwrites);
}

absl::Status CommitSafely(Output& output, bool overwrites) {
  NONET_RETURN_IF_ERROR(output.Sync());
  if (!overwrites && WouldLoseData(output)) {
    NONET_ASSIGN_OR_RETURN(const std::vector<std::string> notices,
                           KeepFormerFiles({&output.path(), 1}));
    Tell(Notice(notices.front()));
  }
  return output.Commit();
}

}  // namespace nonet
