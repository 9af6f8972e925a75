#ifndef NONET_TOOLS_SERVE_ADDRESS_H_
#define NONET_TOOLS_SERVE_ADDRESS_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace nonet {

struct Address {
  std::string host;
  int port = 0;  // 0 for any that is free

  std::string Text() const;
  bool is_loopback() const;
};

// "HOST:PORT", "[::1]:PORT", or a port alone, which is on loopback.
absl::StatusOr<Address> ParseAddress(std::string_view text);

absl::Status CannotListen(const Address& address, std::string_view flag);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_ADDRESS_H_
