#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "tools/bench/race.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"

namespace nonet {
namespace {

class BenchCommand final : public Command {
 public:
  BenchCommand(Job job, std::string name, std::string arguments)
      : name_(std::move(name)), arguments_(std::move(arguments)) {
    race_ = {.job = job, .puzzles = {}, .contenders = {{}}, .run_length = absl::Seconds(2)};
  }

  Help help() const override {
    return {.name = name_,
            .summary = race_.job == Job::kAny ? "Time any command, from its start to its end"
                                              : absl::StrCat("Time `nonet ", name_, "`"),
            .details = ""};
  }

  void Declare(Flags& flags) override {
    if (race_.reads_puzzles()) flags.Arguments("FILE", "Sets of puzzles", files_);
    flags.Option("--peer", "NAME=COMMAND", "A program to time beside Nonet; may be repeated",
                 [this](std::string_view text) { return AddPeer(text); });
    flags.Option("--args", "TEXT", absl::StrCat("Nonet's arguments (default: ", arguments_, ")"),
                 arguments_, ParsePath);
    flags.Option("--seconds", "S", "How long each run should last (default 2)", race_.run_length,
                 ParseSeconds);
    flags.Option("--rounds", "N", "Runs of each program; the best counts (default 3)", rounds_,
                 NumberParser{.lowest = 1, .highest = 100});
  }

  ExitStatus Run() override {
    // Bazel starts a program beside its data, and says where the user was.
    const std::filesystem::path program = std::filesystem::absolute("tools/cli/nonet");
    if (const char* const folder = std::getenv("BUILD_WORKING_DIRECTORY")) {
      std::filesystem::current_path(folder);
    }
    race_.rounds = static_cast<int>(rounds_);
    race_.contenders[0] = {
        .name = "nonet",
        .command = absl::StrCat("'", program.string(), "' ", race_.job == Job::kAny ? "" : name_,
                                " ", arguments_)};
    if (!race_.reads_puzzles()) files_ = {""};
    if (files_.empty()) return Fail(absl::InvalidArgumentError("name a file of puzzles"));
    for (const std::string& file : files_) {
      race_.puzzles = file;
      if (const absl::Status status = RunRace(race_); !status.ok()) return Fail(status);
    }
    return ExitStatus::kSound;
  }

 private:
  absl::Status AddPeer(std::string_view text) {
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos) return absl::InvalidArgumentError("write NAME=COMMAND");
    race_.contenders.push_back({.name = std::string(text.substr(0, equals)),
                                .command = std::string(text.substr(equals + 1))});
    return absl::OkStatus();
  }

  std::string name_;
  std::string arguments_;
  std::vector<std::string> files_;
  uint64_t rounds_ = 3;
  Race race_;
};

}  // namespace
}  // namespace nonet

int main(int argc, char** argv) {
  using nonet::BenchCommand;
  using nonet::Job;
  const nonet::Command::Help help = {
      .name = "bench",
      .summary = "Times Nonet beside other programs, as whole processes, and checks their answers.",
      .details = R"(
In a peer's command, {in} is the file of puzzles (also its standard input), {out}
a file for its answers (otherwise its standard output), and {n} the number to generate.

Example:
  tools/bazel run //tools/bench -- generate --peer 'qqwing=qqwing --generate {n} --one-line')"};
  const std::unique_ptr<nonet::Command> commands[] = {
      std::make_unique<BenchCommand>(Job::kCheck, "check", "--threads 1 {in}"),
      std::make_unique<BenchCommand>(Job::kGrade, "grade", "--threads 1 {in}"),
      std::make_unique<BenchCommand>(Job::kGenerate, "generate",
                                     "--threads 1 --symmetry none -n {n}"),
      std::make_unique<BenchCommand>(Job::kAny, "command", "--version"),
  };
  return static_cast<int>(nonet::Dispatch(help, commands, {}, argc, argv));
}
