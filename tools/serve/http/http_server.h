#ifndef NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_
#define NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_

#include <memory>

#include "absl/status/statusor.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/origins.h"
#include "tools/serve/listener.h"

namespace nonet {

absl::StatusOr<std::unique_ptr<Listener>> ServeHttp(const Address& address, OriginPolicy origins,
                                                    Backend& backend);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_HTTP_SERVER_H_
