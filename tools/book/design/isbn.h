#ifndef NONET_TOOLS_BOOK_DESIGN_ISBN_H_
#define NONET_TOOLS_BOOK_DESIGN_ISBN_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace nonet {

struct Isbn {
  std::string digits;   // thirteen
  std::string printed;  // with the publisher's hyphens, if it was given as thirteen
};

// An ISBN of ten digits becomes one of thirteen.
absl::StatusOr<Isbn> ParseIsbn(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_DESIGN_ISBN_H_
