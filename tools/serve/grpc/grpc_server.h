#ifndef NONET_TOOLS_SERVE_GRPC_GRPC_SERVER_H_
#define NONET_TOOLS_SERVE_GRPC_GRPC_SERVER_H_

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/listener.h"

namespace nonet {

// In PEM form. Without them there is no TLS.
struct TlsKeys {
  std::string certificate;
  std::string key;
};

// When it stops, calls get `grace` to finish.
absl::StatusOr<std::unique_ptr<Listener>> ServeGrpc(const Address& address, const TlsKeys& tls,
                                                    absl::Duration grace, Backend& backend);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_GRPC_GRPC_SERVER_H_
