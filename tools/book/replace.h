#ifndef NONET_TOOLS_BOOK_REPLACE_H_
#define NONET_TOOLS_BOOK_REPLACE_H_

#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "solver/context.h"
#include "tools/book/design/chapter.h"
#include "tools/ledger/ledger.h"

namespace nonet {

// Swaps the puzzles with these numbers for new ones of the same kind and level, and about the same
// effort. None is in the book or the ledger, which may be null and is only read. Returns a notice
// for each.
absl::StatusOr<std::vector<std::string>> ReplacePuzzles(const std::set<int>& numbers,
                                                        std::span<Chapter> chapters, Ledger* ledger,
                                                        const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_REPLACE_H_
