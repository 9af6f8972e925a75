#ifndef NONET_TOOLS_SERVE_LISTENER_H_
#define NONET_TOOLS_SERVE_LISTENER_H_

#include "tools/serve/address.h"

namespace nonet {

// A server that is running. Destroying it waits for the requests under way.
class Listener {
 public:
  virtual ~Listener() = default;

  // With the port that was bound.
  virtual Address address() const = 0;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_LISTENER_H_
