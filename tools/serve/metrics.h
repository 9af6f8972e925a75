#ifndef NONET_TOOLS_SERVE_METRICS_H_
#define NONET_TOOLS_SERVE_METRICS_H_

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "tools/serve/scheduler.h"

namespace nonet {

// Counts requests, for Prometheus. Safe to call from any thread.
class Metrics {
 public:
  // `method` must be one of a fixed few, or the table would grow without bound.
  void Count(std::string_view protocol, std::string_view method, absl::StatusCode code,
             absl::Duration time);

  // In Prometheus's text format.
  std::string Text(const Scheduler& scheduler) const;

 private:
  static constexpr std::array kBucketSeconds = {0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0};

  struct Series {
    std::map<absl::StatusCode, uint64_t> by_code;
    std::array<uint64_t, kBucketSeconds.size()> within = {};
    uint64_t count = 0;
    double seconds = 0;
  };

  mutable std::mutex mutex_;
  std::map<std::string, Series> series_;  // by their labels
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_METRICS_H_
