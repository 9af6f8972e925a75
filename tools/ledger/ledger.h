#ifndef NONET_TOOLS_LEDGER_LEDGER_H_
#define NONET_TOOLS_LEDGER_LEDGER_H_

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

struct sqlite3;

namespace nonet {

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
  absl::StatusOr<std::vector<bool>> FindNew(std::span<const v1::Puzzle> puzzles);

  // Records those that are new, durably, and tells which they were. A puzzle without an id is not.
  absl::StatusOr<std::vector<bool>> Claim(std::span<const v1::Puzzle> puzzles);

  // Records them all, or else none: ALREADY_EXISTS if any is recorded.
  absl::Status ClaimAll(std::span<const v1::Puzzle> puzzles);

  // Takes back all that `Claim` has recorded, for a run that delivers none of it.
  absl::Status ReleaseClaims();

 private:
  Ledger(std::string name, const Context& context) : name_(std::move(name)), context_(context) {}

  absl::Status Prepare();
  absl::Status Execute(const std::string& sql);
  absl::StatusOr<int64_t> Number(const char* query);
  absl::StatusOr<std::vector<bool>> ForEachId(const char* sql, std::span<const v1::Puzzle> puzzles);
  absl::Status InTransaction(absl::FunctionRef<absl::Status()> work);
  absl::Status Failure() const;

  std::string name_;
  Context context_;
  std::vector<std::string> claimed_;
  sqlite3* database_ = nullptr;
};

}  // namespace nonet

#endif  // NONET_TOOLS_LEDGER_LEDGER_H_
