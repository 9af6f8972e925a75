#include "tools/serve/http/connections.h"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <system_error>
#include <thread>
#include <utility>

#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace nonet {

Connections::Connections(size_t most)
    : most_(most), watchdog_([this](const std::stop_token& stop) { EnforceDeadlines(stop); }) {}

bool Connections::Admit(std::function<void()> serve) {
  threads_.remove_if([](const std::future<void>& thread) {
    return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  if (!MakeRoom()) return false;
  try {
    threads_.push_back(std::async(std::launch::async, std::move(serve)));
  } catch (const std::system_error&) {
    const std::scoped_lock lock(mutex_);
    --admitted_;
    return false;
  }
  return true;
}

bool Connections::MakeRoom() {
  std::unique_lock lock(mutex_);
  if (admitted_ == most_) {
    const auto idlest = std::ranges::min_element(
        open_, {}, [](const auto& entry) { return entry.second.waiting_since; });
    if (idlest == open_.end() || idlest->second.waiting_since == absl::InfiniteFuture())
      return false;
    shutdown(idlest->second.socket, SHUT_RDWR);
    idlest->second.waiting_since = absl::InfiniteFuture();
    if (!closed_.wait_for(lock, std::chrono::seconds(1), [&] { return admitted_ < most_; }))
      return false;
  }
  ++admitted_;
  return true;
}

void Connections::EnforceDeadlines(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  std::condition_variable_any tick;
  while (!tick.wait_for(lock, stop, std::chrono::milliseconds(250),
                        [&] { return stop.stop_requested(); })) {
    const absl::Time now = absl::Now();
    for (auto& [thread, connection] : open_) {
      // At first only reading ends, so that the client can be told why.
      if (connection.deadline < now)
        shutdown(connection.socket,
                 std::exchange(connection.has_timed_out, true) ? SHUT_RDWR : SHUT_RD);
    }
  }
}

void Connections::Open(int socket) {
  const std::scoped_lock lock(mutex_);
  open_.emplace(std::this_thread::get_id(), Connection{socket});
}

void Connections::AwaitClient(absl::Duration longest) {
  const std::scoped_lock lock(mutex_);
  Current().waiting_since = absl::Now();
  Current().deadline = absl::Now() + longest;
}

void Connections::StartWork() {
  const std::scoped_lock lock(mutex_);
  Current().waiting_since = Current().deadline = absl::InfiniteFuture();
}

bool Connections::HasTimedOut() {
  const std::scoped_lock lock(mutex_);
  return Current().has_timed_out;
}

void Connections::Close() {
  const std::scoped_lock lock(mutex_);
  shutdown(Current().socket, SHUT_RDWR);
  close(Current().socket);
  open_.erase(std::this_thread::get_id());
  --admitted_;
  closed_.notify_one();
}

}  // namespace nonet
