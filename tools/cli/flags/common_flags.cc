#include "tools/cli/flags/common_flags.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/rulebook/translations.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/signals.h"
#include "tools/formats/format.h"
#include "tools/formats/input.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/rule_reading/shapes.h"

namespace nonet {

void DeclareAsRead(Flags& flags, bool& as_read) {
  flags.Switch("--as-read",
               "Go by the rules that were read, whatever else the setter drew or wrote", as_read);
}

void InputFlags::Declare(Flags& flags) {
  flags.Arguments("INPUT", "Files, or puzzles typed in place; standard input if there are none",
                  arguments);
  flags.Option("--from", "FORMAT", "The input's format, if it should not be detected",
               options.format, InputFormatNamed);
  flags.Option("--alphabet", "SYMBOLS", "The input's digits, lowest first, such as 0-9A-F",
               options.parsing.alphabet, ParseAlphabet);
  flags.Option("--boxes", "RxC",
               "The rows and columns of a box, such as 3x2, for input that shows none",
               options.boxes, ParseBoxes);
  flags.Switch("--marks-as-clues", "Take pencil marks as clues, as in a Sukaku",
               options.takes_marks_as_clues);
  DeclareAsRead(flags, options.as_read);
}

absl::StatusOr<std::vector<v1::Puzzle>> InputFlags::ReadEach(const Context& context) const {
  Input input(arguments, options, context);
  return ReadAll(input, context);
}

bool InputFlags::Includes(const std::string& path) const {
  const auto is_it = [&](const std::string& argument) {
    std::error_code error;
    return std::filesystem::equivalent(argument == "-" ? "/dev/stdin" : argument, path, error);
  };
  return arguments.empty() ? is_it("-") : std::ranges::any_of(arguments, is_it);
}

void DeclareLanguage(Flags& flags, std::string& code) {
  flags.Option("--language", "CODE", "en (default), de, fr, es, it or pt",
               [&code](std::string_view text) {
                 code = text;
                 return ParseLanguage(text).status();
               });
}

void OutputFlags::Declare(Flags& flags) {
  flags.Option("-o,--output", "FILE", "Write to a file, in the format of its extension", path,
               ParsePath);
  flags.Option("--to", "FORMAT", absl::StrCat("The output's format: ", OutputFormatNames()), format,
               OutputFormatNamed);
  DeclareOverwrite(flags, overwrites);
  flags.Switch("-q,--quiet", "Show no progress or summary", quiet);
}

absl::StatusOr<const Format*> OutputFlags::ChosenFormat() const {
  return format == nullptr && !path.empty() && path != "-" ? OutputFormatForPath(path) : format;
}

std::string SearchBudgetHelp() {
  return absl::StrCat("Dead ends after which a search is undecided (default ", kDefaultSearchBudget,
                      ")");
}

std::string GradeBudgetHelp() {
  return absl::StrCat("Work on a puzzle after which its grade is a lower bound (default ",
                      kDefaultGradeBudget, "; 'unlimited' lifts it)");
}

void WorkFlags::Declare(Flags& flags, const std::string& budget_help) {
  flags.Option("--threads", "N", "Threads to use (default: one on each core)", threads,
               NumberParser{.lowest = 0, .highest = 1024});
  flags.Option("--time-limit", "SECONDS", "Stop the run after this long", time_limit, ParseSeconds);
  if (!budget_help.empty()) flags.Option("--budget", "WORK", budget_help, budget, ParseLimit);
}

Context WorkFlags::Start() const {
  return {.threads = static_cast<int>(threads),
          .budget = budget,
          .deadline = absl::Now() + time_limit,
          .cancelled = &HandleSignals()};
}

}  // namespace nonet
