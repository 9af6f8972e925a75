// The flags that all of the benchmark's commands share.

#ifndef NONET_TOOLS_BENCH_BENCH_FLAGS_H_
#define NONET_TOOLS_BENCH_BENCH_FLAGS_H_

#include <string>
#include <vector>

#include "tools/bench/benchmark.h"
#include "tools/cli/flags/flags.h"

namespace nonet {

struct BenchFlags {
  void Declare(Flags& flags);

  std::vector<Program> peers;
  Timing timing;
};

// The quoted path of a program that was built with the benchmark. Bazel starts a program beside
// its data, so call this before `GoToUsersFolder`.
std::string BuiltProgram(const std::string& path);
void GoToUsersFolder();

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_BENCH_FLAGS_H_
