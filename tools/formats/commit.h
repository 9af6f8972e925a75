#ifndef NONET_TOOLS_FORMATS_COMMIT_H_
#define NONET_TOOLS_FORMATS_COMMIT_H_

#include <list>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tools/io/folder.h"
#include "tools/io/output.h"

namespace nonet {

// Puts finished files in place without losing what was there.

// Unless it `overwrites`, first keeps a former file that holds more. Returns a notice if it did.
absl::StatusOr<std::vector<std::string>> CommitKeepingFormer(Output& output, bool overwrites);

// While these last, no other run replaces a file in the outputs' folders.
std::list<FolderLock> LockFoldersOf(std::span<Output* const> outputs);

// For files that belong together. If the run is killed, some may be missing, but none stands
// beside one from another run. The caller has the locks.
absl::Status CommitTogether(std::span<Output* const> outputs);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_COMMIT_H_
