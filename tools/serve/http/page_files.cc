#include "tools/serve/http/page_files.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/validators.h"
#include "tools/web/assets/assets.h"

namespace nonet {
namespace {

std::string_view ContentTypeOf(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

bool AcceptsGzip(std::string_view accept_encoding) {
  for (const std::string_view coding :
       absl::StrSplit(absl::StrReplaceAll(accept_encoding, {{" ", ""}}), ',')) {
    const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(coding, ";q=");
    if (absl::EqualsIgnoreCase(parts.first, "gzip"))
      return parts.second.empty() || parts.second.find_first_not_of("0.") != std::string_view::npos;
  }
  return false;
}

}  // namespace

std::optional<HttpResponse> PageFileFor(const HttpRequest& request) {
  const WebAsset* const asset =
      FindWebAsset(request.path == "/" ? "index.html" : absl::StripPrefix(request.path, "/"));
  if (asset == nullptr || (request.method != "GET" && request.method != "HEAD"))
    return std::nullopt;
  const bool is_packed = AcceptsGzip(request.accept_encoding);
  HttpResponse response = {200,
                           std::string(ContentTypeOf(asset->name)),
                           std::string(is_packed ? asset->gzipped : asset->content),
                           {{"Cache-Control", "no-cache"},
                            {"Vary", "Accept-Encoding"},
                            {"X-Content-Type-Options", "nosniff"},
                            {"Referrer-Policy", "no-referrer"},
                            {"Content-Security-Policy",
                             absl::StrCat(kContentSecurityPolicy, "; frame-ancestors 'none'")}}};
  if (is_packed) response.headers["Content-Encoding"] = "gzip";
  return Validated(request, std::move(response));
}

}  // namespace nonet
