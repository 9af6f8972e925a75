#ifndef NONET_TOOLS_FORMATS_PLAIN_OWN_LINK_H_
#define NONET_TOOLS_FORMATS_PLAIN_OWN_LINK_H_

#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The puzzle of a link to Nonet's own pages, which ends in "#/play/" or "#/check/" and the record:
// as JSON, deflated, in base64url. Nothing if it is another link.
std::optional<absl::StatusOr<v1::Puzzle>> ReadOwnLink(std::string_view link);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_OWN_LINK_H_
