#ifndef NONET_SOLVER_CONTEXT_H_
#define NONET_SOLVER_CONTEXT_H_

#include <atomic>
#include <cstdint>
#include <limits>
#include <optional>

#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace nonet {

inline constexpr uint64_t kUnlimited = std::numeric_limits<uint64_t>::max();

// In dead ends, for checking and counting.
inline constexpr uint64_t kDefaultSearchBudget = 100'000'000;

// The resources that a call may use. Every call that searches takes one.
struct Context {
  // The most threads to run at once; 0 for one on each core.
  int threads = 0;

  // The most work for each puzzle. It counts steps, not time, so it gives the
  // same result on any machine. Each call states its unit and its default.
  std::optional<uint64_t> budget = std::nullopt;

  // The call stops soon after this time, or after the flag is set.
  absl::Time deadline = absl::InfiniteFuture();
  const std::atomic<bool>* cancelled = nullptr;

  bool ShouldStop() const {
    return (cancelled != nullptr && cancelled->load(std::memory_order_relaxed)) ||
           (deadline != absl::InfiniteFuture() && absl::Now() >= deadline);
  }

  Context WithThreads(int count) const {
    Context copy = *this;
    copy.threads = count;
    return copy;
  }

  Context WithBudget(std::optional<uint64_t> work) const {
    Context copy = *this;
    copy.budget = work;
    return copy;
  }
};

}  // namespace nonet

#endif  // NONET_SOLVER_CONTEXT_H_
