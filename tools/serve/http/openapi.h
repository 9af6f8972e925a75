#ifndef NONET_TOOLS_SERVE_HTTP_OPENAPI_H_
#define NONET_TOOLS_SERVE_HTTP_OPENAPI_H_

#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "tools/serve/http/route.h"

namespace nonet {

// An OpenAPI 3 description in JSON, derived from the routes and their messages.
std::string OpenApiOf(std::span<const Route> routes,
                      absl::FunctionRef<std::string(const Route&)> example_answer);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_OPENAPI_H_
