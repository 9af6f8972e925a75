#ifndef NONET_TOOLS_FORMATS_PAGE_NAME_H_
#define NONET_TOOLS_FORMATS_PAGE_NAME_H_

#include <string>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The name of a puzzle's page on a site, such as "3f7720934c77.html". It depends only on the
// givens, the rules and what is unread, and never changes, since books print it.
absl::StatusOr<std::string> PageNameOf(const v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PAGE_NAME_H_
