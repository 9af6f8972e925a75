#ifndef NONET_TOOLS_IO_FOLDER_H_
#define NONET_TOOLS_IO_FOLDER_H_

#include <filesystem>
#include <memory>

#include "absl/status/status.h"

namespace nonet {

// Creates a folder for a command's output, and any above it.
absl::Status MakeFolder(const std::filesystem::path& folder);

// Keeps other runs from replacing files in a folder. A file system without locks gives none.
class FolderLock {
 public:
  // Waits for its turn.
  explicit FolderLock(const std::filesystem::path& folder) : FolderLock(folder, /*waits=*/true) {}

  // Null if another run has the lock.
  static std::unique_ptr<FolderLock> Try(const std::filesystem::path& folder);

  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  FolderLock(const std::filesystem::path& folder, bool waits);

  int descriptor_;
  bool is_refused_ = false;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FOLDER_H_
