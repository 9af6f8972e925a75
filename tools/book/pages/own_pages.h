#ifndef NONET_TOOLS_BOOK_PAGES_OWN_PAGES_H_
#define NONET_TOOLS_BOOK_PAGES_OWN_PAGES_H_

#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tools/book/design/fitted_text.h"
#include "tools/book/own/markdown.h"
#include "tools/book/own/own_part.h"
#include "tools/book/pages/binder.h"
#include "tools/book/themes/leaf.h"

namespace nonet {

// Adds the publisher's pages, and returns the number of the first.
absl::StatusOr<int> AddOwnPart(const OwnPart& part, Binder& binder);

// Sets the blocks as `manner` would set its words, in smaller type if need be. `what` names them in
// an error.
absl::Status PlaceOnOnePage(std::span<const MarkdownBlock> blocks, const FittedText& manner,
                            std::string_view what, const Leaf& leaf);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_OWN_PAGES_H_
