#ifndef NONET_TOOLS_SERVE_HTTP_ORIGINS_H_
#define NONET_TOOLS_SERVE_HTTP_ORIGINS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace nonet {

// Which names a request may call the server by, and which pages may send one. Any page can make a
// browser call a loopback port, even under a name of the page's own that resolves there.
struct OriginPolicy {
  // Takes the request's Host and Origin fields. The error is PERMISSION_DENIED.
  absl::Status Admit(std::string_view host, std::string_view origin) const;

  // The entry of `cors_origins` that lets a page of this origin read answers, if one does.
  std::optional<std::string> CorsEntryFor(std::string_view origin) const;

  bool is_on_loopback = true;
  std::vector<std::string> hosts = {};         // beside localhost and loopback addresses
  std::vector<std::string> cors_origins = {};  // among which "*" is any
};

// The name or address in "NAME", "NAME:PORT" or "[ADDRESS]:PORT", in lower case.
std::string HostNameIn(std::string_view authority);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_ORIGINS_H_
