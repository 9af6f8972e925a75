#ifndef NONET_TOOLS_FEED_WEEK_H_
#define NONET_TOOLS_FEED_WEEK_H_

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/civil_time.h"
#include "proto/book.pb.h"

namespace nonet {

// What to order on each weekday.
class Week {
 public:
  // Refuses an order that is known to be impossible.
  static absl::StatusOr<Week> For(const v1::FeedSpec& spec);

  // It depends on the date and the seed alone.
  v1::Order OrderFor(absl::CivilDay date, uint64_t seed) const;

 private:
  std::array<v1::Order, 7> orders_;  // from Monday
};

// Such as "monday".
std::string WeekdayName(absl::CivilDay date);

}  // namespace nonet

#endif  // NONET_TOOLS_FEED_WEEK_H_
