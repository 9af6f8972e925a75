#include "tools/bench/bench_flags.h"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "tools/cli/flags/values.h"

namespace nonet {

void BenchFlags::Declare(Flags& flags) {
  flags.Option("--peer", "NAME=COMMAND", "A program to time beside Nonet; may be repeated",
               [this](std::string_view text) {
                 const size_t equals = text.find('=');
                 if (equals == std::string_view::npos)
                   return absl::InvalidArgumentError("write NAME=COMMAND");
                 peers.emplace_back(std::string(text.substr(0, equals)),
                                    std::string(text.substr(equals + 1)));
                 return absl::OkStatus();
               });
  flags.Option("--seconds", "S", "How long each run should last (default 2)", timing.run_length,
               ParseSeconds);
  flags.Option("--rounds", "N", "Runs of each program; the best counts (default 3)",
               Setting(NumberParser{.lowest = 1, .highest = 100},
                       [this](uint64_t rounds) { timing.rounds = static_cast<int>(rounds); }));
}

std::string BuiltProgram(const std::string& path) {
  return absl::StrCat("'", std::filesystem::absolute(path).string(), "'");
}

void GoToUsersFolder() {
  if (const char* const folder = std::getenv("BUILD_WORKING_DIRECTORY"))
    std::filesystem::current_path(folder);
}

}  // namespace nonet
