#include "tools/serve/metrics.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/time.h"
#include "tools/serve/scheduler.h"

namespace nonet {

void Metrics::Count(std::string_view protocol, std::string_view method, absl::StatusCode code,
                    absl::Duration time) {
  const std::string labels = absl::StrCat("protocol=\"", protocol, "\",method=\"", method, "\"");
  const double seconds = absl::ToDoubleSeconds(time);
  const std::scoped_lock lock(mutex_);
  Series& series = series_[labels];
  ++series.by_code[code];
  ++series.count;
  series.seconds += seconds;
  for (size_t i = 0; i < kBucketSeconds.size(); ++i)
    series.within[i] += seconds <= kBucketSeconds[i] ? 1 : 0;
}

std::string Metrics::Text(const Scheduler& scheduler) const {
  std::string counts = "# TYPE nonet_requests_total counter\n";
  std::string times = "# TYPE nonet_request_seconds histogram\n";
  const std::scoped_lock lock(mutex_);
  for (const auto& [labels, series] : series_) {
    for (const auto& [code, count] : series.by_code)
      absl::StrAppendFormat(&counts, "nonet_requests_total{%s,code=\"%s\"} %d\n", labels,
                            absl::StatusCodeToString(code), count);
    for (size_t i = 0; i < kBucketSeconds.size(); ++i)
      absl::StrAppendFormat(&times, "nonet_request_seconds_bucket{%s,le=\"%g\"} %d\n", labels,
                            kBucketSeconds[i], series.within[i]);
    absl::StrAppendFormat(&times, "nonet_request_seconds_bucket{%s,le=\"+Inf\"} %d\n", labels,
                          series.count);
    absl::StrAppendFormat(&times, "nonet_request_seconds_sum{%s} %f\n", labels, series.seconds);
    absl::StrAppendFormat(&times, "nonet_request_seconds_count{%s} %d\n", labels, series.count);
  }
  std::string loads = "# TYPE nonet_searches gauge\n";
  for (const auto& [lane, load] : {std::pair("short", scheduler.short_gate().load()),
                                   std::pair("long", scheduler.long_gate().load())}) {
    absl::StrAppendFormat(&loads, "nonet_searches{lane=\"%s\",state=\"running\"} %d\n", lane,
                          load.running);
    absl::StrAppendFormat(&loads, "nonet_searches{lane=\"%s\",state=\"waiting\"} %d\n", lane,
                          load.waiting);
  }
  return counts + times + loads;
}

}  // namespace nonet
