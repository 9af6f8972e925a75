#ifndef NONET_TOOLS_IO_FOLDER_H_
#define NONET_TOOLS_IO_FOLDER_H_

#include <filesystem>
#include <memory>

#include "absl/status/status.h"

namespace nonet {

// Creates a folder for a command's output, and any above it.
absl::Status MakeFolder(const std::filesystem::path& folder);

// Makes runs of Nonet take turns in a folder, by a hidden file that is there while it is held. A
// lock on the folder itself could be another program's. A file system without locks gives none.
class FolderLock {
 public:
  // For the moment in which files are replaced. It waits for its turn.
  explicit FolderLock(const std::filesystem::path& folder)
      : FolderLock(folder / ".nonet-commit-lock", /*waits=*/true) {}

  // A separate one, for a whole run. Null if another run has it.
  static std::unique_ptr<FolderLock> Try(const std::filesystem::path& folder);

  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  FolderLock(std::filesystem::path file, bool waits);

  std::filesystem::path file_;
  int descriptor_ = -1;
  bool is_refused_ = false;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FOLDER_H_
