#include "solver/search/threads.h"

#include <sched.h>

#include <algorithm>
#include <cstddef>
#include <thread>
#include <vector>

#include "absl/functional/function_ref.h"
#include "solver/context.h"

namespace nonet {

int ThreadCount(const Context& context) {
  if (context.threads > 0) return context.threads;
  // A container or a batch scheduler may allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void RunOnThreads(int count, absl::FunctionRef<void()> work) {
  std::vector<std::jthread> helpers;
  for (int i = 1; i < count; ++i) helpers.emplace_back([work] { work(); });
  work();
}

void ShareJobs(size_t count, const Context& context, absl::FunctionRef<void(JobQueue&)> work) {
  if (count == 0) return;
  const size_t threads = count == 1 ? 1 : std::min<size_t>(count, ThreadCount(context));
  JobQueue queue(count, /*is_shared=*/threads > 1);
  RunOnThreads(static_cast<int>(threads), [&] { work(queue); });
}

}  // namespace nonet
