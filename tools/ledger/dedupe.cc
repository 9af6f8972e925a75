#include "tools/ledger/dedupe.h"

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/identity/identity.h"
#include "solver/status_macros.h"
#include "tools/io/text/printable.h"

namespace nonet {

absl::StatusOr<std::vector<v1::Puzzle>> Dedupe(std::vector<v1::Puzzle> puzzles, Ledger* ledger,
                                               const Context& context) {
  std::vector<LedgerEntry> entries;
  for (v1::Puzzle& puzzle : puzzles) {
    if (context.ShouldStop())
      return absl::DeadlineExceededError("stopped before the ids were found");
    NONET_ASSIGN_OR_RETURN(const std::string id, At(absl::StrCat("puzzles[", entries.size(), "]"),
                                                    IdOf(puzzle, context)));
    SupplyId(id, puzzle);
    entries.push_back(LedgerEntry::Of(puzzle, id));
  }
  std::vector<bool> is_new(puzzles.size(), true);
  if (ledger != nullptr) {
    NONET_ASSIGN_OR_RETURN(is_new, ledger->Claim(entries));
  }
  std::vector<v1::Puzzle> kept;
  std::set<std::string_view> seen;
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const std::string& key = entries[i].key;
    if (key.empty() || (seen.insert(key).second && is_new[i]))
      kept.push_back(std::move(puzzles[i]));
  }
  return kept;
}

}  // namespace nonet
