#ifndef NONET_TOOLS_BENCH_BENCHMARK_H_
#define NONET_TOOLS_BENCH_BENCHMARK_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "proto/puzzle.pb.h"

namespace nonet {

enum class Job : uint8_t { kCheck, kCount, kGrade, kGenerate, kAny };

struct Program {
  std::string name;

  // For sh. {in} is the file of puzzles, which is also standard input, and {in.iss} has them as
  // Interactive Sudoku Solver's strings. {out} is a file for the answers, which otherwise go to
  // standard output, and {folder} is for any other files. {n} is how many puzzles to generate, and
  // {limit} how many solutions to count.
  std::string command;
};

struct Timing {
  absl::Duration run_length = absl::Seconds(2);
  int rounds = 3;
};

struct Benchmark {
  Job job = Job::kCheck;
  std::vector<v1::Puzzle> puzzles = {};
  uint64_t count_limit = 2;
  std::vector<Program> programs = {};
};

struct Measurement {
  std::string answers;  // how they were judged
  double rate = 0;      // puzzles a second, or runs of a job that has no puzzles
};

// Verifies each program's answers, repeats its work until a run is long enough, times the programs
// in turn, and returns the best round of each. An error means that a program failed or was wrong.
absl::StatusOr<std::vector<Measurement>> Measure(Benchmark benchmark, const Timing& timing);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_BENCHMARK_H_
