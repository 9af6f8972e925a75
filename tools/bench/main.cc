#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "solver/status_macros.h"
#include "tools/bench/bench_flags.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/figures/figures_command.h"
#include "tools/bench/markdown.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/formats/input.h"

namespace nonet {
namespace {

// Times one job, with puzzles and peers of the user's own.
class JobCommand final : public Command {
 public:
  JobCommand(Job job, std::string name, std::string arguments)
      : job_(job), name_(std::move(name)), arguments_(std::move(arguments)) {}

  Help help() const override {
    return {.name = name_,
            .summary = job_ == Job::kAny ? "Time any command, from its start to its end"
                                         : absl::StrCat("Time `nonet ", name_, "`"),
            .details = ""};
  }

  void Declare(Flags& flags) override {
    if (reads_puzzles()) flags.Arguments("FILE", "Sets of puzzles", files_);
    flags.Option("--args", "TEXT", absl::StrCat("Nonet's arguments (default: ", arguments_, ")"),
                 arguments_, ParsePath);
    flags_.Declare(flags);
  }

  ExitStatus Run() override {
    std::vector<Program> programs = {
        {"nonet", absl::StrCat(BuiltProgram("tools/cli/nonet"), " ", job_ == Job::kAny ? "" : name_,
                               " ", arguments_)}};
    programs.insert(programs.end(), flags_.peers.begin(), flags_.peers.end());
    GoToUsersFolder();
    if (!reads_puzzles()) files_ = {"Program"};
    if (files_.empty()) return Fail(absl::InvalidArgumentError("name a file of puzzles"));
    for (const std::string& file : files_)
      if (const absl::Status status = PrintTable(file, programs); !status.ok()) return Fail(status);
    return ExitStatus::kSound;
  }

 private:
  bool reads_puzzles() const { return job_ == Job::kCheck || job_ == Job::kGrade; }

  absl::Status PrintTable(const std::string& file, const std::vector<Program>& programs) const {
    Benchmark benchmark = {.job = job_, .programs = programs};
    if (reads_puzzles()) {
      NONET_ASSIGN_OR_RETURN(benchmark.puzzles, ReadAll(file));
    }
    NONET_ASSIGN_OR_RETURN(const std::vector<Measurement> measured,
                           Measure(std::move(benchmark), flags_.timing));
    PrintHeadings({std::filesystem::path(file).filename(),
                   job_ == Job::kAny ? "Runs a second" : "Puzzles a second", "Nonet's lead",
                   "Answers"});
    for (size_t i = 0; i < measured.size(); ++i) {
      PrintRow({programs[i].name,
                absl::StrFormat("%.*f", measured[i].rate < 100 ? 2 : 0, measured[i].rate),
                absl::StrFormat("%.2f", measured[0].rate / measured[i].rate), measured[i].answers});
    }
    return absl::OkStatus();
  }

  Job job_;
  std::string name_;
  std::string arguments_;
  std::vector<std::string> files_;
  BenchFlags flags_;
};

}  // namespace
}  // namespace nonet

int main(int argc, char** argv) {
  using nonet::Job;
  using nonet::JobCommand;
  const nonet::Command::Help help = {
      .name = "bench",
      .summary = "Times Nonet beside other programs, as whole processes, and checks their answers.",
      .details = R"(
In a peer's command, {in} is the file of puzzles (also its standard input), {out}
a file for its answers (otherwise its standard output), and {n} the number to generate.

Examples:
  tools/bazel run //tools/bench -- generate --peer 'qqwing=qqwing --generate {n} --one-line'
  tools/bazel run //tools/bench -- figures levels)"};
  const std::unique_ptr<nonet::Command> commands[] = {
      nonet::MakeFiguresCommand(),
      std::make_unique<JobCommand>(Job::kCheck, "check", "--threads 1 {in}"),
      std::make_unique<JobCommand>(Job::kGrade, "grade", "--threads 1 {in}"),
      std::make_unique<JobCommand>(Job::kGenerate, "generate",
                                   "--threads 1 --symmetry none -n {n}"),
      std::make_unique<JobCommand>(Job::kAny, "command", "--version"),
  };
  return static_cast<int>(nonet::Dispatch(help, commands, {}, argc, argv));
}
