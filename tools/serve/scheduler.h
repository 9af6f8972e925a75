#ifndef NONET_TOOLS_SERVE_SCHEDULER_H_
#define NONET_TOOLS_SERVE_SCHEDULER_H_

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/time/time.h"
#include "solver/context.h"

namespace nonet {

// What the work on a request needs to know about whoever waits for it.
struct Caller {
  absl::Time deadline = absl::InfiniteFuture();
  std::function<bool()> has_left = [] { return false; };
  // Frees work that is stuck in writing to the caller.
  std::function<void()> hang_up = [] {};
};

// Lets a few in at a time, in turn, and a bounded number wait.
class Gate {
 public:
  Gate(int slots, int most_waiting) : slots_(slots), most_waiting_(most_waiting) {}

  // RESOURCE_EXHAUSTED if too many wait. `check` is asked now and then, and an error ends the wait.
  absl::Status Enter(absl::FunctionRef<absl::Status()> check);
  void Leave();

  struct Load {
    int running;
    int waiting;
  };
  Load load() const;

 private:
  const int slots_;
  const int most_waiting_;
  mutable std::mutex mutex_;
  int running_ = 0;
  std::deque<std::condition_variable*> waiting_;
};

struct WorkLimits {
  int threads = 1;  // for long requests
  absl::Duration time = absl::Seconds(10);
};

// Nobody knows how long a search will take. So each first gets a short turn, and one that needs
// more starts again among the long ones, at low priority, where it delays no short one.
class Scheduler {
 public:
  // The work must stop when its context says so, and may be run again.
  using Work = absl::FunctionRef<absl::Status(const Context&)>;

  explicit Scheduler(const WorkLimits& limits);

  absl::Status Run(const Caller& caller, Work work);
  // For work that cannot start again.
  absl::Status RunLong(const Caller& caller, Work work);

  const Gate& short_gate() const { return short_; }
  const Gate& long_gate() const { return long_; }

 private:
  absl::Status RunLongUntil(absl::Time deadline, const Caller& caller, Work work);

  WorkLimits limits_;
  Gate short_;
  Gate long_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_SCHEDULER_H_
