#ifndef NONET_TOOLS_BOOK_PAGES_RULES_PAGES_H_
#define NONET_TOOLS_BOOK_PAGES_RULES_PAGES_H_

#include <optional>
#include <span>

#include "tools/book/design/chapter.h"
#include "tools/book/pages/binder.h"

namespace nonet {

// The rules of each kind of puzzle in the book, and for Killer a table of combinations.
// Returns the page of that table.
std::optional<int> AddRules(std::span<const Chapter> chapters, Binder& binder);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_RULES_PAGES_H_
