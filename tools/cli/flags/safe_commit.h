#ifndef NONET_TOOLS_CLI_FLAGS_SAFE_COMMIT_H_
#define NONET_TOOLS_CLI_FLAGS_SAFE_COMMIT_H_

#include "absl/status/status.h"
#include "tools/cli/flags/flags.h"
#include "tools/io/output.h"

namespace nonet {

void DeclareOverwrite(Flags& flags, bool& overwrites);

// Unless it `overwrites`, first keeps a former file that holds more, and tells the user.
absl::Status CommitSafely(Output& output, bool overwrites);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_SAFE_COMMIT_H_
