// The HTTP interface, apart from any socket.

#ifndef NONET_TOOLS_SERVE_HTTP_ROUTES_H_
#define NONET_TOOLS_SERVE_HTTP_ROUTES_H_

#include <cstddef>
#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/route.h"

namespace nonet {

std::span<const Route> Routes();

// Whole files and books come only from a client that has the token.
inline constexpr size_t kLongestUpload = size_t{4} << 20;
size_t LongestBodyFor(std::string_view path, std::string_view authorization,
                      const Backend& backend);

HttpResponse Respond(const HttpRequest& request, Backend& backend);

// With an HTTP status of 0, the one that matches the error's code.
HttpResponse ErrorResponse(const absl::Status& error, int status = 0);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_ROUTES_H_
