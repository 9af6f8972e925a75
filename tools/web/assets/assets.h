#ifndef NONET_TOOLS_WEB_ASSETS_ASSETS_H_
#define NONET_TOOLS_WEB_ASSETS_ASSETS_H_

#include <algorithm>
#include <span>
#include <string_view>

namespace nonet {

// A file of the web pages, built into the executable.
struct WebAsset {
  std::string_view name;
  std::string_view content;
  std::string_view gzipped;
};

// The build defines it.
std::span<const WebAsset> WebAssets();

inline const WebAsset* FindWebAsset(std::string_view name) {
  const auto found = std::ranges::find(WebAssets(), name, &WebAsset::name);
  return found != WebAssets().end() ? &*found : nullptr;
}

// Nothing inline runs, and nothing comes from elsewhere.
inline constexpr std::string_view kContentSecurityPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'";

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_ASSETS_ASSETS_H_
