#ifndef NONET_TOOLS_LEDGER_LEDGER_H_
#define NONET_TOOLS_LEDGER_LEDGER_H_

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

struct sqlite3;

namespace nonet {

// How a ledger knows a puzzle.
struct LedgerEntry {
  // Takes the puzzle's result of `IdOf`.
  static LedgerEntry Of(const v1::Puzzle& puzzle, std::string_view id);

  std::string key;  // as `RepeatKeyOf` gives it; a puzzle without one is always new
  // Release 1.1 recorded a puzzle with rule text under its id alone.
  std::string former_key = {};
};

// For puzzles that the generator has just made.
std::vector<LedgerEntry> LedgerEntriesOf(std::span<const v1::Puzzle> made);

// A file of the ids of puzzles that have been used. Several processes may share it,
// and one that is killed leaves it whole.
class Ledger {
 public:
  // Creates the file if there is none. The context can end a wait for another process.
  static absl::StatusOr<std::unique_ptr<Ledger>> Open(const std::string& path,
                                                      const Context& context);

  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;
  ~Ledger();

  // Tells which of the puzzles are not recorded.
  absl::StatusOr<std::vector<bool>> FindNew(std::span<const LedgerEntry> entries);

  // Records those that are new, durably, and tells which they were.
  absl::StatusOr<std::vector<bool>> Claim(std::span<const LedgerEntry> entries);

  // Records them all, or else none: ALREADY_EXISTS if any is recorded.
  absl::Status ClaimAll(std::span<const LedgerEntry> entries);

  // Takes back all that `Claim` has recorded, for a run that delivers none of it.
  absl::Status ReleaseClaims();

 private:
  Ledger(std::string name, const Context& context) : name_(std::move(name)), context_(context) {}

  absl::Status Prepare();
  absl::Status Execute(const std::string& sql);
  absl::StatusOr<int64_t> Number(const char* query);
  absl::StatusOr<std::vector<bool>> ForEachEntry(const char* sql,
                                                 std::span<const LedgerEntry> entries);
  absl::Status InTransaction(absl::FunctionRef<absl::Status()> work);
  absl::Status Failure() const;

  std::string name_;
  Context context_;
  std::vector<std::string> claimed_;
  sqlite3* database_ = nullptr;
};

}  // namespace nonet

#endif  // NONET_TOOLS_LEDGER_LEDGER_H_
