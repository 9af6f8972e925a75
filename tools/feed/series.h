#ifndef NONET_TOOLS_FEED_SERIES_H_
#define NONET_TOOLS_FEED_SERIES_H_

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/civil_time.h"
#include "solver/context.h"
#include "tools/book/design/chapter.h"
#include "tools/io/folder.h"
#include "tools/ledger/ledger.h"

namespace nonet {

// Bytes by the name of their file.
using Pictures = std::map<std::string, std::string>;

// A feed's folder, and the days that it has had. A day counts once its record or its row of the
// index is there.
class Series {
 public:
  // Creates the folder if there is none. Only one process can have it open.
  static absl::StatusOr<std::unique_ptr<Series>> Open(const std::filesystem::path& folder,
                                                      const Context& context);
  bool Has(absl::CivilDay date) const { return rows_.contains(date); }
  bool HasRecordOf(absl::CivilDay date) const;
  const std::set<std::string>& ids() const { return ids_; }
  // Nothing, if the folder has no record of that day.
  absl::StatusOr<std::optional<BookPuzzle>> PuzzleOf(absl::CivilDay date) const;

  // The ledger may be null.
  absl::Status Add(absl::CivilDay date, const BookPuzzle& puzzle, Pictures pictures,
                   Ledger* ledger);
  absl::Status WriteIndex() const;

 private:
  Series(std::filesystem::path folder, const Context& context)
      : folder_(std::move(folder)), context_(context) {}

  absl::Status ReadIndex();
  absl::Status FindUnlistedDays();
  void List(absl::CivilDay date, const BookPuzzle& puzzle);
  std::string PathOf(absl::CivilDay date, std::string_view ending) const;

  std::filesystem::path folder_;
  Context context_;
  std::unique_ptr<FolderLock> lock_;
  std::map<absl::CivilDay, std::string> rows_;
  std::set<std::string> ids_;
};

// Of the form 2027-01-31, and no other.
absl::StatusOr<absl::CivilDay> ParseDate(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_FEED_SERIES_H_
