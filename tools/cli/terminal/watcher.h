#ifndef NONET_TOOLS_CLI_TERMINAL_WATCHER_H_
#define NONET_TOOLS_CLI_TERMINAL_WATCHER_H_

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "generator/generator.h"
#include "tools/cli/terminal/console.h"

namespace nonet {

// Reports a long run from a thread of its own, so that it goes on while one puzzle
// takes minutes: on a terminal as a line that rewrites itself, elsewhere now and then.
class Watcher {
 public:
  Watcher(bool quiet, std::function<std::string()> describe);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

  // Runs `write` with the line out of the way.
  absl::Status Aside(absl::FunctionRef<absl::Status()> write);

 private:
  void Watch();

  std::function<std::string()> describe_;
  std::mutex mutex_;
  std::condition_variable done_;
  ProgressLine line_;
  bool is_done_ = false;
  std::thread thread_;
};

// "3 of 10 puzzles; 52000 tried, hit rate 0.00577%".
std::string DescribeProgress(const GenerateProgress& progress);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_TERMINAL_WATCHER_H_
