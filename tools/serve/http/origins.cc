#include "tools/serve/http/origins.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "tools/io/text/printable.h"
#include "tools/serve/address.h"

namespace nonet {

std::string HostNameIn(std::string_view authority) {
  const bool is_bracketed = absl::ConsumePrefix(&authority, "[");
  return absl::AsciiStrToLower(
      absl::StripSuffix(authority.substr(0, authority.find(is_bracketed ? ']' : ':')), "."));
}

absl::Status OriginPolicy::Admit(std::string_view host, std::string_view origin) const {
  const auto is_listed = [&](const std::string& name) {
    return std::ranges::count(hosts, name) + std::ranges::count(hosts, "*") > 0;
  };
  const std::string name = HostNameIn(host);
  // A browser always sends a Host. On another network, only the operator knows the right names.
  const bool is_free = host.empty() || (!is_on_loopback && hosts.empty());
  if (!is_free && !Address{name}.is_loopback() && !is_listed(name))
    return absl::PermissionDeniedError(absl::StrCat("Host: this server does not answer to ",
                                                    Quoted(name),
                                                    "; start it with --allow-host for that"));

  std::string_view page = origin;
  const bool is_web =
      absl::ConsumePrefix(&page, "http://") || absl::ConsumePrefix(&page, "https://");
  // A proxy may put its own Host in place of the name that the pages were opened under.
  const bool is_own = is_web && (absl::EqualsIgnoreCase(page, host) ||
                                 std::ranges::count(hosts, HostNameIn(page)) > 0);
  if (origin.empty() || is_own || CorsEntryFor(origin)) return absl::OkStatus();
  return absl::PermissionDeniedError(
      absl::StrCat("Origin: pages of ", Quoted(origin),
                   " may not call this server; start it with --cors-origin for that"));
}

std::optional<std::string> OriginPolicy::CorsEntryFor(std::string_view origin) const {
  const auto entry = std::ranges::find_if(
      cors_origins, [&](const std::string& listed) { return listed == "*" || listed == origin; });
  return entry == cors_origins.end() ? std::nullopt : std::optional(*entry);
}

}  // namespace nonet
