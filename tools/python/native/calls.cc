#include "tools/python/native/calls.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <future>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "solver/context.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr absl::Duration kBriefAttempt = absl::Milliseconds(20);
constexpr std::chrono::milliseconds kLookForSignalsEvery(50);

// The library's messages name the commands' flags.
std::string WithArgumentNames(std::string_view message) {
  return absl::StrReplaceAll(message, {{"--alphabet", "`alphabet`"},
                                       {"--as-read", "`as_read=True`"},
                                       {"--from", "`format`"},
                                       {"--to", "`format`"},
                                       {", or add a font that has it with --font FILE", ""}});
}

Context ContextFor(const Limits& limits) {
  return {.threads = limits.threads,
          .budget = limits.budget,
          .deadline = limits.seconds ? absl::Now() + absl::Seconds(*limits.seconds)
                                     : absl::InfiniteFuture()};
}

}  // namespace

void RaiseIfFailed(const absl::Status& status) {
  if (status.ok()) return;
  if (absl::IsDeadlineExceeded(status)) throw LimitError("the time limit came first");
  if (absl::IsResourceExhausted(status)) throw LimitError(Printable(status.message()));
  throw InputError(WithArgumentNames(Printable(status.message())));
}

absl::Status AtPuzzle(size_t index, const absl::Status& status) {
  return status.ok() ? status : At(absl::StrCat("puzzles[", index, "]"), status);
}

absl::Status RunLong(const Limits& limits, std::atomic<bool>& is_cancelled, Work work) {
  Context context = ContextFor(limits);
  context.cancelled = &is_cancelled;
  std::future<absl::Status> result = std::async(std::launch::async, work, context);
  const auto wait = [&] {
    const nanobind::gil_scoped_release release;
    return result.wait_for(kLookForSignalsEvery) == std::future_status::ready;
  };
  while (!wait()) {
    if (!is_cancelled && PyErr_CheckSignals() != 0) is_cancelled = true;
  }
  if (PyErr_Occurred() != nullptr) throw nanobind::python_error();
  return result.get();
}

absl::Status RunLong(const Limits& limits, Work work) {
  std::atomic<bool> is_cancelled = false;
  return RunLong(limits, is_cancelled, work);
}

absl::Status RunBrief(const Limits& limits, Work work) {
  {
    const nanobind::gil_scoped_release release;
    Context attempt = ContextFor(limits);
    attempt.deadline = std::min(attempt.deadline, absl::Now() + kBriefAttempt);
    if (absl::Status status = work(attempt); !attempt.ShouldStop()) return status;
  }
  return RunLong(limits, work);
}

}  // namespace nonet
