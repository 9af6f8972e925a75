#include "tools/cli/terminal/watcher.h"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/time.h"
#include "generator/generator.h"
#include "tools/cli/terminal/console.h"
#include "tools/io/text/printable.h"

namespace nonet {

Watcher::Watcher(bool quiet, std::function<std::string()> describe)
    : describe_(std::move(describe)), line_(quiet) {
  if (!quiet) thread_ = std::thread([this] { Watch(); });
}

Watcher::~Watcher() {
  mutex_.lock();
  is_done_ = true;
  mutex_.unlock();
  done_.notify_one();
  if (thread_.joinable()) thread_.join();
}

absl::Status Watcher::Aside(absl::FunctionRef<absl::Status()> write) {
  const std::scoped_lock lock(mutex_);
  line_.Erase();
  return write();
}

void Watcher::Watch() {
  const bool is_terminal = isatty(STDERR_FILENO) != 0;
  absl::Duration pause = is_terminal ? absl::Milliseconds(200) : absl::Seconds(5);
  std::unique_lock lock(mutex_);
  while (!done_.wait_for(lock, absl::ToChronoMilliseconds(pause), [&] { return is_done_; })) {
    if (is_terminal) {
      line_.Show(describe_());
    } else {
      Tell(Notice(describe_()));
      pause = std::min(2 * pause, absl::Minutes(5));
    }
  }
}

std::string DescribeProgress(const GenerateProgress& progress) {
  const uint64_t tries = progress.tries;
  const uint64_t hits = progress.hits;
  std::string text =
      absl::StrCat(hits - progress.repeats, " of ", Plural(progress.ordered, "puzzle"));
  if (tries > hits)
    absl::StrAppendFormat(&text, "; %d tried, hit rate %.3g%%", tries,
                          100.0 * static_cast<double>(hits) / static_cast<double>(tries));
  if (progress.repeats > 0)
    absl::StrAppend(&text, "; ", Plural(progress.repeats, "repeat"), " dropped");
  return text;
}

}  // namespace nonet
