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
#include "tools/io/text/url.h"
#include "tools/serve/address.h"

namespace nonet {

std::string HostNameIn(std::string_view authority) {
  const std::optional<Url> url = ParseUrl(absl::StrCat("//", authority));
  return url ? std::string(absl::StripSuffix(url->host, ".")) : absl::AsciiStrToLower(authority);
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

  const std::optional<Url> page = ParseUrl(origin);
  // A proxy may put its own Host in place of the name that the pages were opened under.
  const bool is_own = page && page->is_web() &&
                      (absl::EqualsIgnoreCase(origin, absl::StrCat(page->scheme, "://", host)) ||
                       std::ranges::count(hosts, absl::StripSuffix(page->host, ".")) > 0);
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
