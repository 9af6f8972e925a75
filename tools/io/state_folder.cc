#include "tools/io/state_folder.h"

#include <cstdlib>
#include <filesystem>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace nonet {

absl::StatusOr<std::filesystem::path> StateFolder() {
  if (const char* state = std::getenv("XDG_STATE_HOME"); state != nullptr && state[0] == '/')
    return std::filesystem::path(state) / "nonet";
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0')
    return std::filesystem::path(home) / ".local/state/nonet";
  return absl::FailedPreconditionError(
      "there is no state folder, since neither XDG_STATE_HOME nor HOME is set");
}

}  // namespace nonet
