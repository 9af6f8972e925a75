#ifndef NONET_TOOLS_IO_TEXT_UTF8_H_
#define NONET_TOOLS_IO_TEXT_UTF8_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace nonet {

struct Character {
  char32_t code;
  size_t length;  // in bytes
};

// The first character of `text`, which must not be empty, if it is valid UTF-8.
std::optional<Character> DecodeUtf8(std::string_view text);

bool IsUtf8(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_UTF8_H_
