#ifndef NONET_TOOLS_BENCH_PROCESS_H_
#define NONET_TOOLS_BENCH_PROCESS_H_

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"

namespace nonet {

// Runs a shell command with the given standard input and output, and returns
// the time from its start to its exit. Exit statuses 0 and 1 count as success,
// since checkers use 1 for a faulty puzzle.
absl::StatusOr<absl::Duration> TimeCommand(const std::string& command,
                                           const std::filesystem::path& input,
                                           const std::filesystem::path& output);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_PROCESS_H_
