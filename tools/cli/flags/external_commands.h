// Commands that load heavy libraries live in executables of their own, so that `nonet` starts fast.

#ifndef NONET_TOOLS_CLI_FLAGS_EXTERNAL_COMMANDS_H_
#define NONET_TOOLS_CLI_FLAGS_EXTERNAL_COMMANDS_H_

#include <string_view>

#include "absl/status/status.h"

namespace nonet {

inline constexpr std::string_view kBookSummary = "Make a print-ready book of graded puzzles";
inline constexpr std::string_view kRenderSummary =
    "Draw puzzles or their solutions as SVG, PNG or PDF";
inline constexpr std::string_view kFeedSummary = "Write a puzzle for each day, for a newspaper";
inline constexpr std::string_view kPlaySummary = "Play in the terminal";
inline constexpr std::string_view kSiteSummary = "Write a static site on which puzzles are played";
inline constexpr std::string_view kServeSummary =
    "Serve the web pages, and puzzles over HTTP and gRPC";

struct ExternalCommand {
  std::string_view command;
  std::string_view summary;
  std::string_view executable;
};

// The ./nonet launcher reads these rows too.
inline constexpr ExternalCommand kExternalCommands[] = {
    {"book", kBookSummary, "nonet-print"}, {"render", kRenderSummary, "nonet-print"},
    {"feed", kFeedSummary, "nonet-print"}, {"play", kPlaySummary, "nonet-play"},
    {"site", kSiteSummary, "nonet-serve"}, {"serve", kServeSummary, "nonet-serve"},
};

// Runs the executable, which lies beside this one, in place of this process. Returns only on
// failure.
absl::Status Execute(const ExternalCommand& external, char** argv);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_EXTERNAL_COMMANDS_H_
