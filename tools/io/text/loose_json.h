#ifndef NONET_TOOLS_IO_TEXT_LOOSE_JSON_H_
#define NONET_TOOLS_IO_TEXT_LOOSE_JSON_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace nonet {

// Nested lists and objects as programs write them, respelt as JSON with the same lines. It knows
// any brackets and quotes, bare keys, commas that are missing or trail, comments, constructors such
// as `np.array(`, and other words for null. What it does not know is left, for a JSON parser to
// refuse.
std::string RespeltAsJson(std::string_view text);

// These take something from the front of `text`. A string may have either quote, and comes out as
// JSON's.
std::string_view TakePrefix(std::string_view& text, size_t length);
std::string TakeQuoted(std::string_view& text);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_LOOSE_JSON_H_
