#include "tools/io/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "tools/io/text/printable.h"

namespace nonet {

absl::Status MakeFolder(const std::filesystem::path& folder) {
  const std::string name = Printable(folder.string());
  if (absl::StrContains(name, "://"))
    return absl::InvalidArgumentError(
        absl::StrCat(name, " is an address, and Nonet writes only to local folders"));
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("cannot use ", name, " as a folder: ", error.message()));
}

FolderLock::FolderLock(const std::filesystem::path& folder, bool waits)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (flock(descriptor_, waits ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
    is_refused_ = errno == EWOULDBLOCK;
    if (errno != EINTR) break;
  }
}

std::unique_ptr<FolderLock> FolderLock::Try(const std::filesystem::path& folder) {
  std::unique_ptr<FolderLock> lock(new FolderLock(folder, /*waits=*/false));
  return lock->is_refused_ ? nullptr : std::move(lock);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace nonet
