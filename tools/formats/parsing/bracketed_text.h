#ifndef NONET_TOOLS_FORMATS_PARSING_BRACKETED_TEXT_H_
#define NONET_TOOLS_FORMATS_PARSING_BRACKETED_TEXT_H_

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "tools/io/line_source.h"

namespace nonet {

// Consumes lines until the first bracket on them closes, and returns the text
// so far. Brackets in strings and in # comments do not count. Columns after the
// record are passed over. A record that was cut off ends where the next one starts. It begins at
// `start` in the first line.
absl::StatusOr<std::string> ReadBracketedText(LineSource& lines, size_t start = 0);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_BRACKETED_TEXT_H_
