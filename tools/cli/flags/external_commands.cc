#include "tools/cli/flags/external_commands.h"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace nonet {

absl::Status Execute(const ExternalCommand& external, char** argv) {
  std::error_code error;
  const std::filesystem::path path =
      std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(external.executable);
  execv(path.c_str(), argv);
  const int cause = errno;
  return absl::ErrnoToStatus(cause, absl::StrCat("cannot run ", path.string()));
}

}  // namespace nonet
