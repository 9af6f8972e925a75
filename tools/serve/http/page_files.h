#ifndef NONET_TOOLS_SERVE_HTTP_PAGE_FILES_H_
#define NONET_TOOLS_SERVE_HTTP_PAGE_FILES_H_

#include <optional>

#include "tools/serve/http/route.h"

namespace nonet {

// The file of the web pages that a GET of this path asks for, if any.
std::optional<HttpResponse> PageFileFor(const HttpRequest& request);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_PAGE_FILES_H_
