#ifndef NONET_TOOLS_FEED_FEED_H_
#define NONET_TOOLS_FEED_FEED_H_

#include <atomic>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/civil_time.h"
#include "proto/book.pb.h"
#include "solver/context.h"
#include "tools/ledger/ledger.h"

namespace nonet {

struct FeedRun {
  absl::CivilDay start;
  int days = 1;
  std::string folder;
  Ledger* ledger = nullptr;
};

// Another thread may watch the counts.
struct FeedTally {
  std::atomic<int> written = 0;
  std::atomic<int> kept = 0;  // that were there before
  std::vector<std::string> notices;
};

// Writes each day that the folder has not had: its puzzle, the previous day's answer, its record,
// and its row of the index. After an error, or DEADLINE_EXCEEDED, the days that were finished
// stand.
absl::Status WriteFeed(const v1::FeedSpec& spec, const FeedRun& run, FeedTally& tally,
                       const Context& context = {});

}  // namespace nonet

#endif  // NONET_TOOLS_FEED_FEED_H_
