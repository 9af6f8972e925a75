#ifndef NONET_TOOLS_SERVE_HTTP_CONNECTIONS_H_
#define NONET_TOOLS_SERVE_HTTP_CONNECTIONS_H_

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <future>
#include <list>
#include <map>
#include <mutex>
#include <stop_token>
#include <thread>

#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace nonet {

// Gives each connection a thread, and keeps slow clients from holding them all: a wait for a
// client has a deadline, and when there is no room, the one that has waited longest is dropped.
class Connections {
 public:
  explicit Connections(size_t most);

  // Runs `serve` on a new thread, unless every connection is at work. One thread calls these two.
  bool Admit(std::function<void()> serve);
  void AwaitAll() { threads_.clear(); }

  // The rest are for a connection's own thread.
  void Open(int socket);
  void AwaitClient(absl::Duration longest);
  void StartWork();
  bool HasTimedOut();
  void Close();

 private:
  struct Connection {
    int socket;
    absl::Time waiting_since = absl::Now();  // in the infinite future while at work or dropped
    absl::Time deadline = absl::InfiniteFuture();
    bool has_timed_out = false;
  };

  Connection& Current() { return open_.at(std::this_thread::get_id()); }
  bool MakeRoom();
  void EnforceDeadlines(const std::stop_token& stop);

  const size_t most_;
  std::mutex mutex_;
  std::condition_variable_any closed_;
  size_t admitted_ = 0;  // those that are open, or about to be
  std::map<std::thread::id, Connection> open_;
  std::list<std::future<void>> threads_;
  std::jthread watchdog_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_CONNECTIONS_H_
