#include "tools/io/text/utf8.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nonet {

std::optional<Character> DecodeUtf8(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text.front());
  const size_t length = std::countl_one(lead);
  if (length == 0) return Character{.code = lead, .length = 1};
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;

  char32_t code = lead & 0x7F >> length;
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr char32_t kLowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLowestOfLength[length] || code > 0x10FFFF || is_surrogate) return std::nullopt;
  return Character{.code = code, .length = length};
}

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Character> character = DecodeUtf8(text);
    if (!character) return false;
    text.remove_prefix(character->length);
  }
  return true;
}

}  // namespace nonet
