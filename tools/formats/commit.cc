#include "tools/formats/commit.h"

#include <array>
#include <filesystem>
#include <list>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/status_macros.h"
#include "tools/formats/loss.h"
#include "tools/io/former_file.h"

namespace nonet {

absl::StatusOr<std::vector<std::string>> CommitKeepingFormer(Output& output, bool overwrites) {
  NONET_RETURN_IF_ERROR(output.Sync());
  const std::list<FolderLock> locks = LockFoldersOf(std::array{&output});
  std::vector<std::string> notices;
  if (!overwrites && WouldLoseData(output)) {
    NONET_ASSIGN_OR_RETURN(notices, KeepFormerFiles({&output.path(), 1}));
  }
  NONET_RETURN_IF_ERROR(output.Commit());
  return notices;
}

std::list<FolderLock> LockFoldersOf(std::span<Output* const> outputs) {
  // Every run takes them in the same order, so no two wait for each other.
  std::set<std::filesystem::path> folders;
  for (const Output* const output : outputs) {
    if (!output->temporary_path().empty())
      folders.insert(std::filesystem::path(output->temporary_path()).parent_path());
  }
  return {folders.begin(), folders.end()};
}

absl::Status CommitTogether(std::span<Output* const> outputs) {
  // One rename can do without a gap, so the first file that changes stays until then.
  const auto changes = [](const Output* output) { return ChangesFile(*output); };
  for (const Output* const output : outputs | std::views::filter(changes) | std::views::drop(1))
    output->RemoveFormer();
  for (Output* const output : outputs) NONET_RETURN_IF_ERROR(output->Commit());
  return absl::OkStatus();
}

}  // namespace nonet
