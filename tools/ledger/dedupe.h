#ifndef NONET_TOOLS_LEDGER_DEDUPE_H_
#define NONET_TOOLS_LEDGER_DEDUPE_H_

#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/ledger/ledger.h"

namespace nonet {

// The first of each puzzle, in order, and each with its id unless it has one of the user's own.
// Those that are in the ledger, if there is one, are left out, and the others are recorded there.
// An error starts with the puzzle's index, as in "puzzles[2]".
absl::StatusOr<std::vector<v1::Puzzle>> Dedupe(std::vector<v1::Puzzle> puzzles, Ledger* ledger,
                                               const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_LEDGER_DEDUPE_H_
