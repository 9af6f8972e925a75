#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "solver/model/types.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/io/byte_source.h"
#include "tools/io/line_source.h"
#include "tools/io/output.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

absl::Status AppendNumbers(std::string_view text, std::vector<int>& numbers) {
  for (const std::string_view word :
       absl::StrSplit(text, absl::ByAnyChar(" \t,"), absl::SkipEmpty())) {
    if (!absl::SimpleAtoi(word, &numbers.emplace_back())) {
      return absl::InvalidArgumentError(absl::StrCat(Quoted(word), " is not a whole number"));
    }
  }
  return absl::OkStatus();
}

class CageCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "cage",
            .summary = "List the sets of digits that can fill a Killer cage",
            .details = R"(
With no numbers, it reads lines of SUM CELLS [EXCLUDED...] from standard input,
and puts an empty line between their answers.

Examples:
  nonet cage 20 3
  nonet cage 17 3 8 9
  nonet cage 40 4 --size 16 --include 1,16)"};
  }

  void Declare(Flags& flags) override {
    flags.Arguments("NUMBERS", "The sum, the number of cells, then any digits to leave out",
                    words_);
    flags.Option("--include", "DIGITS", "Digits that every set must have, joined by commas",
                 [this](std::string_view text) { return AppendNumbers(text, included_); });
    flags.Option("--size", "N", "The highest digit (default 9)", size_,
                 NumberParser{.lowest = kMinSize, .highest = kMaxSize});
  }

  ExitStatus Run() override {
    const absl::StatusOr<std::unique_ptr<Output>> output = Output::Open("");
    if (!output.ok()) return Fail(output.status());
    if (words_.empty()) return AnswerLines(**output);
    const absl::StatusOr<std::string> answer = Answer(absl::StrJoin(words_, " "), **output);
    const absl::Status status = answer.ok() ? (*output)->Write(*answer) : answer.status();
    return status.ok() ? ExitStatus::kSound : Fail(status);
  }

 private:
  ExitStatus AnswerLines(Output& output) const {
    const absl::StatusOr<std::unique_ptr<ByteSource>> bytes = ByteSource::Open("-", {});
    if (!bytes.ok()) return Fail(bytes.status());
    ExitStatus result = ExitStatus::kSound;
    std::string_view separator;
    for (LineSource lines(**bytes); const InputLine* const line = lines.Peek(); lines.Advance()) {
      const std::string_view question = line->text.substr(0, line->text.find('#'));
      if (question.find_first_not_of(" \t") == std::string_view::npos && !line->is_too_long)
        continue;
      const absl::StatusOr<std::string> answer = Answer(question, output);
      if (!answer.ok()) {
        Tell(
            Notice(absl::StrCat("standard input:", line->number, ": ", answer.status().message())));
        result = ExitStatus::kError;
      }
      const absl::Status written = output.Write(absl::StrCat(separator, answer.value_or("")));
      if (!written.ok()) return Fail(written);
      separator = "\n";
    }
    return (*bytes)->status().ok() ? result : Fail((*bytes)->status());
  }

  absl::StatusOr<std::string> Answer(std::string_view question, const Output& output) const {
    std::vector<int> numbers;
    NONET_RETURN_IF_ERROR(AppendNumbers(question, numbers));
    if (numbers.size() < 2) return absl::InvalidArgumentError("give a sum and a number of cells");
    const CageQuery query = {.sum = numbers[0],
                             .cells = numbers[1],
                             .excluded = {numbers.begin() + 2, numbers.end()},
                             .included = included_,
                             .size = static_cast<int>(size_)};
    std::string text;
    size_t sets = 0;
    std::map<int, size_t> sets_with;
    absl::Status status = ForEachCageSet(query, [&](std::span<const int> digits) {
      absl::StrAppend(&text, absl::StrJoin(digits, " "), "\n");
      ++sets;
      for (const int digit : digits) ++sets_with[digit];
    });
    if (!status.ok()) return status;
    if (!output.is_terminal()) return text;
    if (sets == 0) return "No set of digits fits.\n";

    std::string common;
    for (const auto [digit, count] : sets_with) {
      if (count == sets) absl::StrAppend(&common, " ", digit);
    }
    return absl::StrCat(text, Plural(sets, "set"),
                        ". In every set:", common.empty() ? " no digit" : common, ".\n");
  }

  std::vector<std::string> words_;
  std::vector<int> included_;
  uint64_t size_ = kClassicSize;
};

}  // namespace

std::unique_ptr<Command> MakeCageCommand() { return std::make_unique<CageCommand>(); }

}  // namespace nonet
