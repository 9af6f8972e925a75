#ifndef NONET_TOOLS_IO_TEXT_URL_H_
#define NONET_TOOLS_IO_TEXT_URL_H_

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nonet {

// The parts of a URL, by RFC 3986. The scheme and host are in lower case.
struct Url {
  bool is_web() const { return scheme == "http" || scheme == "https"; }

  std::string scheme;
  std::string host;  // without the brackets of an IPv6 address

  bool has_query_or_fragment = false;
};

std::optional<Url> ParseUrl(std::string_view text);

// The names and values of a query, decoded. A '+' stays, since links carry base 64.
std::vector<std::pair<std::string, std::string>> ParseQuery(std::string_view query);

// Here and in a query, an escape that is no part of UTF-8 becomes U+FFFD.
std::string PercentDecoded(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_URL_H_
