#include "tools/bench/benchmark.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/time.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/bench/answers.h"
#include "tools/bench/process.h"
#include "tools/formats/format.h"
#include "tools/formats/input.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kFirstOrder = 20;
constexpr int kLengthsOfOneLongRun = 10;  // A run that long is steady enough by itself.

std::vector<std::string> LinesOf(const std::filesystem::path& path) {
  std::vector<std::string> lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

// A benchmark's puzzles with their right answers, and the files that programs read and write.
class Workload {
 public:
  Workload(Benchmark& benchmark, std::filesystem::path folder)
      : job_(benchmark.job),
        limit_(benchmark.count_limit),
        puzzles_(std::move(benchmark.puzzles)),
        folder_(std::move(folder)) {
    if (job_ == Job::kCheck) CheckBatch(puzzles_, {.general_engine = true});
    if (job_ == Job::kCount) CheckBatch(puzzles_, {.count_limit = limit_});
    if (job_ == Job::kGrade) GradeBatch(puzzles_);
  }

  size_t size() const {
    return job_ == Job::kGenerate ? kFirstOrder : std::max<size_t>(1, puzzles_.size());
  }

  // Of the latest run, which must have kept its answers and have had no repeats.
  absl::StatusOr<std::string> Judge() const {
    if (job_ == Job::kAny) return "not checked";
    if (job_ == Job::kCheck) return JudgeVerdicts(puzzles_, LinesOf(answers()));
    if (job_ == Job::kCount) return JudgeCounts(puzzles_, LinesOf(answers()));
    if (job_ == Job::kGrade) return JudgeRatings(puzzles_, LinesOf(answers()));
    absl::StatusOr<std::vector<v1::Puzzle>> made = ReadAll(answers());
    return made.ok() ? JudgeGenerated(*made, size()) : made.status();
  }

  absl::StatusOr<absl::Duration> Run(const Program& program, size_t repeats,
                                     bool keeps_answers = false) const {
    // Threads must share one count, so counting is repeated by whole processes.
    const bool repeats_process = job_ == Job::kAny || job_ == Job::kCount;
    const std::string_view format = absl::StrContains(program.command, "{in.iss}") ? "iss" : "line";
    NONET_ASSIGN_OR_RETURN(const std::string input,
                           InputFile(format, repeats_process ? 1 : repeats));
    std::string command =
        absl::StrReplaceAll(program.command, {{"{in}", input},
                                              {"{in.iss}", input},
                                              {"{out}", answers().string()},
                                              {"{folder}", folder_.string()},
                                              {"{limit}", absl::StrCat(limit_)},
                                              {"{n}", absl::StrCat(repeats * size())}});
    if (repeats_process) {
      command = absl::StrCat("for _ in $(seq ", repeats, "); do (", command, ") <'", input,
                             "' || [ $? = 1 ] || exit 2; done");
    }
    std::filesystem::remove(answers());
    const bool prints_answers = keeps_answers && !absl::StrContains(program.command, "{out}");
    return TimeCommand(command, input, prints_answers ? answers() : "/dev/null");
  }

 private:
  std::filesystem::path answers() const { return folder_ / "answers.txt"; }

  absl::StatusOr<std::string> InputFile(std::string_view format_name, size_t copies) const {
    std::string path = folder_ / absl::StrCat(format_name, "-", copies, ".txt");
    if (std::filesystem::exists(path)) return path;
    NONET_ASSIGN_OR_RETURN(const Format* const format, OutputFormatNamed(format_name));
    std::string text;
    for (const v1::Puzzle& puzzle : puzzles_)
      NONET_RETURN_IF_ERROR(format->append(ProblemPartOf(puzzle), text));
    std::ofstream file(path);
    for (size_t i = 0; i < copies; ++i) file << text;
    return path;
  }

  Job job_;
  uint64_t limit_;
  std::vector<v1::Puzzle> puzzles_;
  std::filesystem::path folder_;
};

struct Calibration {
  Measurement first;
  size_t repeats = 0;  // for each round; none if the first run was long
};

// Each program gets its own number of repeats, so that a slow one does not hold up the others.
absl::StatusOr<Calibration> Calibrate(const Workload& workload, const Program& program,
                                      absl::Duration run_length) {
  NONET_ASSIGN_OR_RETURN(absl::Duration time, workload.Run(program, 1, /*keeps_answers=*/true));
  Calibration calibration;
  NONET_ASSIGN_OR_RETURN(calibration.first.answers, workload.Judge());
  if (time > std::max(kLengthsOfOneLongRun * run_length, absl::Seconds(1))) {
    calibration.first.rate = static_cast<double>(workload.size()) / absl::ToDoubleSeconds(time);
    return calibration;
  }
  size_t repeats = 1;
  while (6 * time < run_length) {
    repeats *= 4;
    NONET_ASSIGN_OR_RETURN(time, workload.Run(program, repeats));
  }
  calibration.repeats =
      std::ceil(static_cast<double>(repeats) * absl::FDivDuration(run_length, time));
  return calibration;
}

}  // namespace

absl::StatusOr<std::vector<Measurement>> Measure(Benchmark benchmark, const Timing& timing) {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / absl::StrCat("nonet-bench-", getpid());
  if (!std::filesystem::create_directory(folder)) return absl::AlreadyExistsError(folder.string());
  const absl::Cleanup remove_folder = [&] { std::filesystem::remove_all(folder); };
  const Workload workload(benchmark, folder);

  std::vector<Measurement> best;
  std::vector<size_t> repeats;
  for (const Program& program : benchmark.programs) {
    NONET_ASSIGN_OR_RETURN(const Calibration calibration,
                           At(program.name, Calibrate(workload, program, timing.run_length)));
    best.push_back(calibration.first);
    repeats.push_back(calibration.repeats);
  }
  for (int round = 0; round < timing.rounds; ++round) {
    for (size_t i = 0; i < best.size(); ++i) {
      if (repeats[i] == 0) continue;
      NONET_ASSIGN_OR_RETURN(const auto time, workload.Run(benchmark.programs[i], repeats[i]));
      const auto count = static_cast<double>(repeats[i] * workload.size());
      best[i].rate = std::max(best[i].rate, count / absl::ToDoubleSeconds(time));
    }
  }
  return best;
}

}  // namespace nonet
