#include "tools/serve/scheduler.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <ctime>
#include <future>

#include "absl/cleanup/cleanup.h"
#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

constexpr absl::Duration kShortTurn = absl::Milliseconds(40);
constexpr int kMostShortTurns = 3;
constexpr absl::Duration kTimeToStop = absl::Seconds(1);
constexpr std::chrono::milliseconds kBetweenLooks(20);
constexpr int kLowPriority = 10;

absl::Duration ProcessorTime() {
  timespec time = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return absl::DurationFromTimespec(time);
}

absl::Status StillWanted(absl::Time deadline, const Caller& caller) {
  if (absl::Now() >= deadline) return absl::DeadlineExceededError("the time limit came first");
  return caller.has_left() ? absl::CancelledError("the caller left") : absl::OkStatus();
}

}  // namespace

absl::Status Gate::Enter(absl::FunctionRef<absl::Status()> check) {
  std::unique_lock lock(mutex_);
  if (running_ < slots_) {
    ++running_;
    return absl::OkStatus();
  }
  if (std::ssize(waiting_) >= most_waiting_)
    return absl::ResourceExhaustedError("the server is busy; try again soon");
  std::condition_variable turn;
  waiting_.push_back(&turn);
  const auto has_slot = [&] { return std::ranges::count(waiting_, &turn) == 0; };
  while (!turn.wait_for(lock, kBetweenLooks, has_slot)) {
    if (absl::Status status = check(); !status.ok()) {
      std::erase(waiting_, &turn);
      return status;
    }
  }
  return absl::OkStatus();
}

void Gate::Leave() {
  const std::scoped_lock lock(mutex_);
  if (waiting_.empty()) {
    --running_;
    return;
  }
  // The slot passes straight on, so that nobody jumps the queue.
  waiting_.front()->notify_one();
  waiting_.pop_front();
}

Gate::Load Gate::load() const {
  const std::scoped_lock lock(mutex_);
  return {running_, static_cast<int>(waiting_.size())};
}

Scheduler::Scheduler(const WorkLimits& limits)
    : limits_(limits), short_(8 * limits.threads, 256), long_(limits.threads, 8 * limits.threads) {}

absl::Status Scheduler::Run(const Caller& caller, Work work) {
  const absl::Time deadline = std::min(caller.deadline, absl::Now() + limits_.time);
  {
    NONET_RETURN_IF_ERROR(short_.Enter([&] { return StillWanted(deadline, caller); }));
    const absl::Cleanup leave = [&] { short_.Leave(); };
    // A turn that went mostly to other threads says nothing about the request.
    const absl::Duration used_before = ProcessorTime();
    for (int turn = 0; turn < kMostShortTurns && ProcessorTime() - used_before < kShortTurn / 4;
         ++turn) {
      absl::Status status =
          work({.threads = 1, .deadline = std::min(deadline, absl::Now() + kShortTurn)});
      if (!absl::IsDeadlineExceeded(status)) return status;
    }
  }
  return RunLongUntil(deadline, caller, work);
}

absl::Status Scheduler::RunLong(const Caller& caller, Work work) {
  return RunLongUntil(std::min(caller.deadline, absl::Now() + limits_.time), caller, work);
}

absl::Status Scheduler::RunLongUntil(absl::Time deadline, const Caller& caller, Work work) {
  const auto still_wanted = [&] { return StillWanted(deadline, caller); };
  NONET_RETURN_IF_ERROR(still_wanted());
  NONET_RETURN_IF_ERROR(long_.Enter(still_wanted));
  const absl::Cleanup leave = [&] { long_.Leave(); };
  std::atomic<bool> cancelled = false;
  // A thread cannot regain its priority, so the work gets one of its own.
  std::future<absl::Status> result = std::async(std::launch::async, [&] {
    setpriority(PRIO_PROCESS, 0, kLowPriority);  // On Linux, of this thread alone.
    return work({.threads = 1, .deadline = deadline, .cancelled = &cancelled});
  });
  while (result.wait_for(kBetweenLooks) != std::future_status::ready) {
    if (!still_wanted().ok()) cancelled = true;
    if (absl::Now() > deadline + kTimeToStop) caller.hang_up();
  }
  absl::Status status = result.get();
  if (absl::IsDeadlineExceeded(status)) NONET_RETURN_IF_ERROR(still_wanted());
  return status;
}

}  // namespace nonet
