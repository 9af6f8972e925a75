#include "tools/cli/flags/handover.h"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace nonet {

absl::Status HandOver(const ProgramHandover& handover, char** argv) {
  std::error_code error;
  const std::filesystem::path path =
      std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(handover.executable);
  execv(path.c_str(), argv);
  const int cause = errno;
  return absl::ErrnoToStatus(cause, absl::StrCat("cannot run ", path.string()));
}

}  // namespace nonet
