#ifndef NONET_TOOLS_SERVE_PAGES_STUDIO_H_
#define NONET_TOOLS_SERVE_PAGES_STUDIO_H_

#include "absl/status/statusor.h"
#include "proto/web.pb.h"
#include "solver/context.h"

namespace nonet {

// Makes a book from the request alone. A spec that names a file is refused.
absl::StatusOr<v1::BookResponse> MakeRequestedBook(const v1::BookRequest& request,
                                                   const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_STUDIO_H_
