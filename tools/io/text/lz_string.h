// The compression of the lz-string library, in its Base64 form, which f-puzzles links use.

#ifndef NONET_TOOLS_IO_TEXT_LZ_STRING_H_
#define NONET_TOOLS_IO_TEXT_LZ_STRING_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace nonet {

std::string CompressLzString(std::string_view text);

// Whatever follows the end of the compressed text is ignored.
absl::StatusOr<std::string> ExpandLzString(std::string_view base64, size_t most_characters);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_LZ_STRING_H_
