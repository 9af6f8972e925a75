// The flags that several commands share.

#ifndef NONET_TOOLS_CLI_FLAGS_COMMON_FLAGS_H_
#define NONET_TOOLS_CLI_FLAGS_COMMON_FLAGS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/cli/flags/flags.h"
#include "tools/formats/format.h"
#include "tools/formats/reader.h"

namespace nonet {

void DeclareAsRead(Flags& flags, bool& as_read);

struct InputFlags {
  void Declare(Flags& flags);

  // Whether this file is read, under any name.
  bool Includes(const std::string& path) const;

  // All the puzzles, or the first thing wrong with them.
  absl::StatusOr<std::vector<v1::Puzzle>> ReadEach(const Context& context) const;

  std::vector<std::string> arguments;
  ReadOptions options;
};

struct OutputFlags {
  void Declare(Flags& flags);

  // That of --to, or of the extension. Null if neither names one.
  absl::StatusOr<const Format*> ChosenFormat() const;

  std::string path;
  const Format* format = nullptr;
  bool overwrites = false;
  bool quiet = false;
};

void DeclareLanguage(Flags& flags, std::string& code);

std::string SearchBudgetHelp();
std::string GradeBudgetHelp();

struct WorkFlags {
  // `budget_help` says what the command's budget counts; without it there is no --budget.
  void Declare(Flags& flags, const std::string& budget_help);

  // Starts the clock, and lets Ctrl-C stop the work.
  Context Start() const;

  uint64_t threads = 0;
  absl::Duration time_limit = absl::InfiniteDuration();
  std::optional<uint64_t> budget;
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_COMMON_FLAGS_H_
