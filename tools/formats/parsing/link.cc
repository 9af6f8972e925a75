#include "tools/formats/parsing/link.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace nonet {

std::string_view FindLink(std::string_view line) {
  if (!absl::StrContains(line, '/')) return "";
  const size_t start = std::min({line.find("http://"), line.find("https://"), line.find("www.")});
  return start == std::string_view::npos ? "" : line.substr(start);
}

std::optional<std::string> ParameterOf(std::string_view link, std::string_view name) {
  const size_t query = link.find('?');
  if (query == std::string_view::npos) return std::nullopt;
  for (std::string_view parameter : absl::StrSplit(link.substr(query + 1), '&')) {
    if (absl::ConsumePrefix(&parameter, name) && absl::ConsumePrefix(&parameter, "=")) {
      return PercentDecoded(parameter.substr(0, parameter.find_first_of("#\"<>[])\t")));
    }
  }
  return std::nullopt;
}

std::string PercentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    uint32_t byte = 0;
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           absl::SimpleHexAtoi(text.substr(i + 1, 2), &byte) && byte < 0x80;
    decoded += is_escape ? static_cast<char>(byte) : text[i];
    if (is_escape) i += 2;
  }
  return decoded;
}

}  // namespace nonet
