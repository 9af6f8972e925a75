#ifndef NONET_TOOLS_SERVE_HTTP_VALIDATORS_H_
#define NONET_TOOLS_SERVE_HTTP_VALIDATORS_H_

#include "tools/serve/http/route.h"

namespace nonet {

// Gives a successful GET its ETag, and applies If-Match and If-None-Match (RFC 9110, 13.2.2).
HttpResponse Validated(const HttpRequest& request, HttpResponse response);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_VALIDATORS_H_
