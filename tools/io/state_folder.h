#ifndef NONET_TOOLS_IO_STATE_FOLDER_H_
#define NONET_TOOLS_IO_STATE_FOLDER_H_

#include <filesystem>

#include "absl/status/statusor.h"

namespace nonet {

// Nonet's part of the user's XDG state folder. It may not be there yet.
absl::StatusOr<std::filesystem::path> StateFolder();

}  // namespace nonet

#endif  // NONET_TOOLS_IO_STATE_FOLDER_H_
