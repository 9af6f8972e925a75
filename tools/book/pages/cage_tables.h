#ifndef NONET_TOOLS_BOOK_PAGES_CAGE_TABLES_H_
#define NONET_TOOLS_BOOK_PAGES_CAGE_TABLES_H_

#include <optional>
#include <span>

#include "tools/book/design/chapter.h"
#include "tools/book/pages/binder.h"

namespace nonet {

// Adds tables of the combinations for the lengths of cage that the book has. Returns their first
// page, or nothing if it has no cage with a table of a useful length.
std::optional<int> AddCageTables(std::span<const Chapter> chapters, Binder& binder);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_CAGE_TABLES_H_
