#ifndef NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_
#define NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/listener.h"

namespace nonet {

// A browser may call from `cors_origins`, among which "*" is any.
absl::StatusOr<std::unique_ptr<Listener>> ServeHttp(const Address& address,
                                                    std::vector<std::string> cors_origins,
                                                    Backend& backend);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_
