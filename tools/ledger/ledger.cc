#include "tools/ledger/ledger.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "sqlite3.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr int64_t kApplicationId = 0x4E4F4E4C;  // "NONL"
constexpr int64_t kFormatVersion = 1;

// Each statement yields a row if the id is new.
constexpr char kInsert[] =
    "INSERT OR IGNORE INTO puzzles (id, recorded) VALUES (?, unixepoch()) RETURNING 1";
constexpr char kLookUp[] = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE id = ?)";

using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

Statement Compile(sqlite3* database, const char* sql) {
  sqlite3_stmt* statement = nullptr;
  sqlite3_prepare_v2(database, sql, -1, &statement, nullptr);
  return {statement, sqlite3_finalize};
}

int WaitForTurn(void* context, int waits) {
  constexpr int kMostWaits = 60'000;  // Five minutes.
  absl::SleepFor(absl::Milliseconds(5));
  return waits < kMostWaits && !static_cast<const Context*>(context)->ShouldStop() ? 1 : 0;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Ledger>> Ledger::Open(const std::string& path,
                                                     const Context& context) {
  std::unique_ptr<Ledger> ledger(new Ledger(Printable(path), context));
  // SQLite gives names such as ":memory:" a meaning of their own.
  const std::string file = path.starts_with('/') ? path : "./" + path;
  if (sqlite3_open_v2(file.c_str(), &ledger->database_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                      nullptr) != SQLITE_OK)
    return ledger->Failure();
  sqlite3_busy_handler(ledger->database_, WaitForTurn, &ledger->context_);
  // With EXTRA, a commit outlasts even a loss of power.
  absl::Status status = ledger->Execute("PRAGMA synchronous = EXTRA; PRAGMA cache_size = -65536");
  if (status.ok()) status = ledger->InTransaction([&] { return ledger->Prepare(); });
  if (!status.ok()) return status;
  return ledger;
}

Ledger::~Ledger() { sqlite3_close(database_); }

absl::Status Ledger::Prepare() {
  const absl::StatusOr<int64_t> tables = Number("SELECT count(*) FROM sqlite_schema");
  if (!tables.ok()) return tables.status();
  const int64_t application = Number("PRAGMA application_id").value_or(-1);
  if (*tables == 0 && application == 0) {
    return Execute(absl::StrCat(
        "PRAGMA application_id = ", kApplicationId, "; PRAGMA user_version = ", kFormatVersion,
        "; CREATE TABLE puzzles (id TEXT PRIMARY KEY, recorded INTEGER) WITHOUT ROWID"));
  }
  if (application != kApplicationId)
    return absl::InvalidArgumentError(absl::StrCat(name_, " is a database, but not a ledger"));
  if (Number("PRAGMA user_version").value_or(-1) == kFormatVersion) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("the ledger ", name_, " needs a newer release of Nonet"));
}

absl::StatusOr<std::vector<bool>> Ledger::FindNew(std::span<const v1::Puzzle> puzzles) {
  return ForEachId(kLookUp, puzzles);
}

absl::StatusOr<std::vector<bool>> Ledger::Claim(std::span<const v1::Puzzle> puzzles) {
  absl::StatusOr<std::vector<bool>> is_new = std::vector<bool>();
  if (puzzles.empty()) return is_new;
  const absl::Status status =
      InTransaction([&] { return (is_new = ForEachId(kInsert, puzzles)).status(); });
  NONET_RETURN_IF_ERROR(status);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    if ((*is_new)[i]) claimed_.push_back(puzzles[i].id());
  }
  return is_new;
}

absl::Status Ledger::ReleaseClaims() {
  if (claimed_.empty()) return absl::OkStatus();
  return InTransaction([&] {
    const Statement statement = Compile(database_, "DELETE FROM puzzles WHERE id = ?");
    for (const std::string& id : claimed_) {
      sqlite3_bind_text(statement.get(), 1, id.data(), static_cast<int>(id.size()), SQLITE_STATIC);
      if (sqlite3_step(statement.get()) != SQLITE_DONE ||
          sqlite3_reset(statement.get()) != SQLITE_OK)
        return Failure();
    }
    return absl::OkStatus();
  });
}

absl::Status Ledger::ClaimAll(std::span<const v1::Puzzle> puzzles) {
  return InTransaction([&] {
    const absl::StatusOr<std::vector<bool>> is_new = ForEachId(kInsert, puzzles);
    if (!is_new.ok()) return is_new.status();
    const auto taken = std::ranges::count(*is_new, false);
    return taken == 0
               ? absl::OkStatus()
               : absl::AlreadyExistsError(absl::StrCat("the ledger ", name_, " already has ",
                                                       Plural(taken, "puzzle"), " of these"));
  });
}

absl::Status Ledger::Execute(const std::string& sql) {
  return sqlite3_exec(database_, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK
             ? absl::OkStatus()
             : Failure();
}

absl::StatusOr<int64_t> Ledger::Number(const char* query) {
  const Statement statement = Compile(database_, query);
  if (statement == nullptr || sqlite3_step(statement.get()) != SQLITE_ROW) return Failure();
  return sqlite3_column_int64(statement.get(), 0);
}

absl::StatusOr<std::vector<bool>> Ledger::ForEachId(const char* sql,
                                                    std::span<const v1::Puzzle> puzzles) {
  const Statement statement = Compile(database_, sql);
  if (statement == nullptr) return Failure();
  std::vector<bool> has_row(puzzles.size());
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const std::string& id = puzzles[i].id();
    if (id.empty()) continue;
    sqlite3_bind_text(statement.get(), 1, id.data(), static_cast<int>(id.size()), SQLITE_STATIC);
    const int result = sqlite3_step(statement.get());
    if ((result != SQLITE_ROW && result != SQLITE_DONE) ||
        sqlite3_reset(statement.get()) != SQLITE_OK)
      return Failure();
    has_row[i] = result == SQLITE_ROW;
  }
  return has_row;
}

absl::Status Ledger::InTransaction(absl::FunctionRef<absl::Status()> work) {
  absl::Status status = Execute("BEGIN IMMEDIATE");
  if (!status.ok()) return status;
  status = work();
  if (status.ok()) status = Execute("COMMIT");
  if (!status.ok()) Execute("ROLLBACK").IgnoreError();
  return status;
}

absl::Status Ledger::Failure() const {
  const std::string message =
      absl::StrCat("cannot use the ledger ", name_, ": ", sqlite3_errmsg(database_));
  return sqlite3_errcode(database_) == SQLITE_BUSY && context_.ShouldStop()
             ? absl::DeadlineExceededError(message)
             : absl::UnavailableError(message);
}

}  // namespace nonet
