#ifndef NONET_TOOLS_BENCH_RACE_H_
#define NONET_TOOLS_BENCH_RACE_H_

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"

namespace nonet {

enum class Job : uint8_t { kCheck, kGrade, kGenerate, kAny };

struct Contender {
  std::string name;

  // For sh. {in} is the file of puzzles, which is also standard input; {out} is
  // a file for the answers, which otherwise go to standard output; {n} is how
  // many puzzles to generate.
  std::string command;
};

struct Race {
  bool reads_puzzles() const { return job == Job::kCheck || job == Job::kGrade; }

  Job job = Job::kCheck;
  std::filesystem::path puzzles;      // if checking or grading
  std::vector<Contender> contenders;  // Nonet first
  absl::Duration run_length;
  int rounds = 0;
};

// Verifies each contender's answers, repeats the work until a run is long
// enough, times the contenders in turn, and prints a Markdown table of each
// one's best round. An error means that a contender failed or was wrong.
absl::Status RunRace(const Race& race);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_RACE_H_
