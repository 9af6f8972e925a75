// Files that are read whole.

#ifndef NONET_TOOLS_IO_SMALL_FILE_H_
#define NONET_TOOLS_IO_SMALL_FILE_H_

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"

namespace nonet {

// An error if the file has more than `most_bytes`.
absl::StatusOr<std::string> ReadSmallFile(const std::string& path, size_t most_bytes);

// Up to two megabytes of text: without a byte order mark, with \n between lines, and in UTF-8 if it
// was in UTF-16.
absl::StatusOr<std::string> ReadSmallText(const std::string& path);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_SMALL_FILE_H_
