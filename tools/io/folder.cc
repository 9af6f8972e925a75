#include "tools/io/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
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

FolderLock::FolderLock(std::filesystem::path file, bool waits) : file_(std::move(file)) {
  while (true) {
    descriptor_ = open(file_.c_str(), O_RDONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor_ < 0) return;
    fchmod(descriptor_, 0644);  // whatever the umask, so that other users can wait for it too
    if (flock(descriptor_, waits ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 && errno != EINTR) {
      is_refused_ = errno == EWOULDBLOCK;
      return;
    }
    // The run before removes the file as it ends, and a lock on that file excludes nobody.
    struct stat held = {};
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor_, &held) == 0 &&
        held.st_nlink > 0)
      return;
    close(descriptor_);
  }
}

std::unique_ptr<FolderLock> FolderLock::Try(const std::filesystem::path& folder) {
  std::unique_ptr<FolderLock> lock(new FolderLock(folder / ".nonet-run-lock", /*waits=*/false));
  return lock->is_refused_ ? nullptr : std::move(lock);
}

FolderLock::~FolderLock() {
  if (descriptor_ < 0) return;
  if (!is_refused_) unlink(file_.c_str());
  close(descriptor_);
}

}  // namespace nonet
