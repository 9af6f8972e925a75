#include "tools/bench/figures/results.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/bench/markdown.h"

namespace nonet {
namespace {

std::string Share(size_t part, size_t whole) {
  return absl::StrFormat("%.1f%%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

bool IsUnique(const v1::Puzzle& puzzle) {
  return puzzle.uniqueness().verdict() == v1::VERDICT_UNIQUE;
}

// In place, on one thread.
absl::StatusOr<double> MillisecondsToCheck(v1::Puzzle& puzzle, const CheckOptions& options = {}) {
  const absl::Time start = absl::Now();
  NONET_ASSIGN_OR_RETURN(
      puzzle, Check(puzzle, options, {.threads = 1, .deadline = start + absl::Seconds(30)}));
  return absl::ToDoubleMilliseconds(absl::Now() - start);
}

absl::Status PrintLatency(const std::string& question, std::vector<v1::Puzzle> puzzles,
                          const CheckOptions& options) {
  std::vector<double> times;
  for (v1::Puzzle& puzzle : puzzles) {
    NONET_ASSIGN_OR_RETURN(times.emplace_back(), MillisecondsToCheck(puzzle, options));
  }
  std::ranges::sort(times);
  PrintRow({question, Figure(times[times.size() / 2]), Figure(times[times.size() * 95 / 100]),
            Figure(times.back())});
  return absl::OkStatus();
}

// In the first empty cell.
v1::Puzzle WithAWrongGiven(const v1::Puzzle& solved) {
  v1::Puzzle puzzle = ProblemPartOf(solved);
  std::string& givens = *puzzle.mutable_givens();
  givens.resize(solved.solution().size(), '.');
  const size_t cell = givens.find('.');
  const char right = solved.solution().at(cell);
  givens[cell] = solved.solution().at(solved.solution().find_first_not_of(right, cell + 1));
  return puzzle;
}

v1::Puzzle WithoutOneClue(const v1::Puzzle& solved) {
  v1::Puzzle puzzle = ProblemPartOf(solved);
  if (puzzle.constraints_size() > 1) {
    puzzle.mutable_constraints()->RemoveLast();
  } else if (puzzle.cages_size() > 0) {
    puzzle.mutable_cages()->RemoveLast();
  } else {
    Loosen(puzzle, 1);
  }
  return puzzle;
}

struct ReadingTally {
  size_t puzzles = 0;
  size_t unique = 0;
  size_t partly_read = 0;
  size_t refused = 0;
  double slowest_unique = 0;  // in milliseconds
};

void PrintTally(const std::string& name, const ReadingTally& tally) {
  PrintRow({name, absl::StrCat(tally.puzzles), absl::StrCat(tally.unique),
            Share(tally.unique, tally.puzzles), absl::StrCat(tally.partly_read),
            absl::StrCat(tally.refused),
            absl::StrCat(tally.puzzles - tally.unique - tally.partly_read - tally.refused),
            Figure(tally.slowest_unique / 1000)});
}

}  // namespace

absl::Status PrintLatencies(const Corpus& corpus) {
  NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> solved,
                         corpus.Puzzles("setters/unique.fpuzzles.jsonl"));
  for (const absl::Status& status : CheckBatch(solved)) NONET_RETURN_IF_ERROR(status);
  const auto each = [&](v1::Puzzle (*change)(const v1::Puzzle&)) {
    std::vector<v1::Puzzle> changed(solved.size());
    std::ranges::transform(solved, changed.begin(), change);
    return changed;
  };
  PrintHeadings({"Question", "Median", "95th percentile", "Slowest"});
  NONET_RETURN_IF_ERROR(PrintLatency("`check`", each(ProblemPartOf), {}));
  NONET_RETURN_IF_ERROR(PrintLatency("`candidates`, with one clue removed", each(WithoutOneClue),
                                     {.candidates = true}));
  return PrintLatency("`check --why`, with one wrong given added", each(WithAWrongGiven),
                      {.why = true});
}

absl::Status PrintReading(const Corpus& corpus) {
  const std::string index = "catalogue/index.tsv";
  NONET_ASSIGN_OR_RETURN(const std::vector<std::string> classes, corpus.Column(index, "class"));
  NONET_ASSIGN_OR_RETURN(const std::vector<std::string> links, corpus.Lines("catalogue/links.txt"));
  std::map<std::string, ReadingTally> tallies;
  for (size_t i = 0; i < links.size(); ++i) {
    absl::StatusOr<std::vector<v1::Puzzle>> read = PuzzlesIn(links[i]);
    const absl::StatusOr<double> time =
        read.ok() ? MillisecondsToCheck(read->front()) : read.status();
    for (ReadingTally* const tally : {&tallies[classes.at(i)], &tallies["all"]}) {
      ++tally->puzzles;
      tally->refused += time.ok() ? 0 : 1;
      if (!time.ok()) continue;
      const v1::Uniqueness& result = read->front().uniqueness();
      tally->partly_read += result.verdict() == v1::VERDICT_PARTLY_READ ? 1 : 0;
      if (!IsUnique(read->front()) || !result.wrong_solution().empty()) continue;
      ++tally->unique;
      tally->slowest_unique = std::max(tally->slowest_unique, *time);
    }
  }
  PrintHeadings({"Class", "Puzzles", "Unique", "Share", "Partly read", "Refused", "Other",
                 "Slowest unique, in seconds"});
  const std::pair<std::string, std::string> names[] = {
      {"read-by-1.1", "Rules that an editor states by key"},
      {"known-rules-drawn", "Common rules, only drawn"},
      {"named-rule-lacking", "Less common rules with a name"},
      {"no-rule-text", "No rule text"},
      {"one-off", "A rule of its own"},
      {"loops-shading-regions", "Loops, shading or unknown regions"},
      {"all", "All"}};
  for (const auto& [key, name] : names) PrintTally(name, tallies[key]);
  return absl::OkStatus();
}

absl::Status PrintEstimates(const Corpus& corpus) {
  constexpr double kGrids = 6.670903752e21;  // Felgenhauer and Jarvis
  constexpr size_t kSample = 200;
  constexpr int kRemoved = 5;
  v1::Puzzle empty;
  empty.set_givens(std::string(81, '.'));
  NONET_ASSIGN_OR_RETURN(empty, Check(empty, {.estimate = true}));
  NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles, corpus.Puzzles("classic/minimal.txt"));
  puzzles.resize(kSample);
  for (v1::Puzzle& puzzle : puzzles) Loosen(puzzle, kRemoved);
  std::vector<v1::Puzzle> counted = puzzles;
  CheckBatch(counted, {.count_limit = kUnlimited});
  CheckBatch(puzzles, {.estimate = true});
  size_t sampled = 0;
  size_t held = 0;
  for (size_t i = 0; i < kSample; ++i) {
    const v1::SolutionEstimate& estimate = puzzles[i].solution_estimate();
    if (estimate.low() == estimate.high()) continue;
    const auto count = static_cast<double>(counted[i].solution_count().count());
    ++sampled;
    held += estimate.low() <= count && count <= estimate.high() ? 1 : 0;
  }
  PrintHeadings({"Estimate", "Result"});
  PrintRow({"The error for the empty 9x9",
            absl::StrFormat("%+.1f%%", 100 * (empty.solution_estimate().estimate() / kGrids - 1))});
  PrintRow({"Intervals that hold the count, for puzzles of minimal less five givens",
            absl::StrCat(held, " of ", sampled)});
  return absl::OkStatus();
}

absl::Status PrintAgreement(const Corpus& corpus) {
  PrintHeadings({"Rated set", "Puzzles", "Equal", "Within 0.2", "Within 0.4"});
  const std::pair<std::string, std::string> sets[] = {
      {"rated/natural.tsv", "Random minimal puzzles"},
      {"rated/stratified.tsv", "Spread over 1.2 to 9.3"},
      {"rated/extreme.tsv", "Extreme, 9.2 to 11.9"}};
  for (const auto& [file, name] : sets) {
    NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles, corpus.Puzzles(file));
    NONET_ASSIGN_OR_RETURN(const std::vector<std::string> ratings, corpus.Column(file, "se"));
    GradeBatch(puzzles, {}, {.budget = kUnlimited});
    std::vector<std::string> cells = {name, absl::StrCat(puzzles.size())};
    for (const double tolerance : {0.05, 0.25, 0.45}) {
      size_t near = 0;
      for (size_t i = 0; i < puzzles.size(); ++i) {
        double theirs = 0;
        if (!absl::SimpleAtod(ratings[i], &theirs))
          return absl::DataLossError(file + " lacks a rating");
        near += std::abs(puzzles[i].grade().rating() - theirs) < tolerance ? 1 : 0;
      }
      cells.push_back(Share(near, puzzles.size()));
    }
    PrintRow(cells);
  }
  return absl::OkStatus();
}

}  // namespace nonet
