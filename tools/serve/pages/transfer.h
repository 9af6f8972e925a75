#ifndef NONET_TOOLS_SERVE_PAGES_TRANSFER_H_
#define NONET_TOOLS_SERVE_PAGES_TRANSFER_H_

#include "absl/status/statusor.h"
#include "proto/web.pb.h"
#include "solver/context.h"

namespace nonet {

// Puzzles from and to the bytes of a file.
absl::StatusOr<v1::ReadResponse> ReadUpload(const v1::ReadRequest& request, const Context& context);
absl::StatusOr<v1::WriteResponse> WriteDownload(const v1::WriteRequest& request,
                                                const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_TRANSFER_H_
