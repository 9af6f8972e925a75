#include "tools/serve/address.h"

#include <arpa/inet.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "tools/io/text/printable.h"

namespace nonet {

std::string Address::Text() const {
  return absl::StrContains(host, ':') ? absl::StrCat("[", host, "]:", port)
                                      : absl::StrCat(host, ":", port);
}

bool Address::is_loopback() const {
  std::array<uint8_t, 4> bytes = {};
  return host == "localhost" || host == "::1" ||
         (inet_pton(AF_INET, host.c_str(), bytes.data()) == 1 && bytes[0] == 127);
}

absl::StatusOr<Address> ParseAddress(std::string_view text) {
  const size_t colon = text.rfind(':');
  const std::string_view host = colon == std::string_view::npos ? "" : text.substr(0, colon);
  Address address = {host.empty()
                         ? "127.0.0.1"
                         : std::string(absl::StripSuffix(absl::StripPrefix(host, "["), "]"))};
  if (absl::SimpleAtoi(text.substr(colon + 1), &address.port) && address.port >= 0 &&
      address.port <= 65535)
    return address;
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(text), " is not an address, such as 127.0.0.1:8080"));
}

absl::Status CannotListen(const Address& address, std::string_view flag) {
  return absl::UnavailableError(absl::StrCat(
      "cannot listen on ", address.Text(),
      ": the port is in use or reserved, or the host is not this machine; choose another with ",
      flag));
}

}  // namespace nonet
