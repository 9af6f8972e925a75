#ifndef NONET_TOOLS_BOOK_PUZZLE_CHECKS_H_
#define NONET_TOOLS_BOOK_PUZZLE_CHECKS_H_

#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/book/design/chapter.h"
#include "tools/ledger/ledger.h"

namespace nonet {

// Proves the puzzle unique with the general engine: ABORTED if it is not. It must be drawable too.
absl::StatusOr<BookPuzzle> Prove(v1::Puzzle record, const Context& context);

// Tells which puzzles are neither among the ids nor in the ledger, which may be null.
absl::StatusOr<std::vector<bool>> FindUnused(std::span<const LedgerEntry> entries, Ledger* ledger,
                                             const std::set<std::string>& used);

// A kind that has no grades is left without one.
absl::Status GradeIfPossible(v1::Puzzle& record, const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PUZZLE_CHECKS_H_
