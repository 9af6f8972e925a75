// Fits the numbers of grader/measures/effort.cc to people's solving times.
//
//   tools/bazel run //tools/fit_effort < times.tsv
//
// The table has a heading, and the columns `puzzle` and `mean_seconds`.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "grader/board/work_meter.h"
#include "grader/measures/effort.h"
#include "grader/measures/walk.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "tools/fit_effort/statistics.h"

namespace nonet {
namespace {

constexpr size_t kFolds = 10;

absl::StatusOr<Walk> WalkOf(const std::string& givens) {
  v1::Puzzle puzzle;
  puzzle.set_givens(givens);
  const absl::StatusOr<v1::Puzzle> checked = Check(puzzle);
  Problem problem;
  Grid solution;
  if (!checked.ok() || checked->uniqueness().verdict() != v1::VERDICT_UNIQUE ||
      !ToProblem(puzzle, problem).ok() ||
      !solution.Parse(checked->solution(), problem.givens.size()).ok()) {
    return absl::InvalidArgumentError("not a unique puzzle");
  }
  const Context context;
  WorkMeter meter(kUnlimited, context);
  return WalkThrough(problem, solution, kNoCeiling, meter);
}

double Predict(const std::array<double, 3>& weights, const Sample& sample) {
  return std::inner_product(weights.begin(), weights.end(), sample.inputs.begin(), 0.0);
}

// Each puzzle is predicted by a fit that did not see it.
double CrossValidate(const std::vector<Sample>& samples) {
  std::vector<double> predicted;
  std::vector<double> observed;
  for (size_t fold = 0; fold < kFolds; ++fold) {
    std::vector<Sample> training;
    for (size_t i = 0; i < samples.size(); ++i) {
      if (i % kFolds != fold) training.push_back(samples[i]);
    }
    const std::array<double, 3> weights = FitLinear(training);
    for (size_t i = fold; i < samples.size(); i += kFolds) {
      predicted.push_back(Predict(weights, samples[i]));
      observed.push_back(samples[i].output);
    }
  }
  return RankCorrelation(predicted, observed);
}

int Run() {
  std::string line;
  std::getline(std::cin, line);
  const std::vector<std::string> heading = absl::StrSplit(line, '\t');
  const size_t puzzle_column = std::ranges::find(heading, "puzzle") - heading.begin();
  const size_t time_column = std::ranges::find(heading, "mean_seconds") - heading.begin();

  std::vector<Sample> samples;
  std::vector<Sample> easy;
  while (std::getline(std::cin, line)) {
    std::vector<std::string> fields = absl::StrSplit(line, '\t');
    fields.resize(heading.size() + 1);
    const absl::StatusOr<Walk> walk = WalkOf(fields[puzzle_column]);
    double seconds = 0;
    if (!walk.ok() || !absl::SimpleAtod(fields[time_column], &seconds) || seconds <= 0) {
      std::cerr << "line " << samples.size() + 2 << " needs a unique puzzle and mean_seconds\n";
      return 2;
    }
    const auto [searching, stalling] = FeaturesOf(*walk);
    samples.push_back({.inputs = {1, searching, stalling}, .output = std::log(seconds)});
    if (LevelOf(walk->rating.value) == v1::LEVEL_EASY) easy.push_back(samples.back());
  }
  if (easy.size() < kFolds) {
    std::cerr << "the table needs at least " << kFolds << " easy puzzles\n";
    return 2;
  }

  const std::array<double, 3> weights = FitLinear(samples);
  std::ranges::sort(easy, {}, [&](const Sample& sample) { return Predict(weights, sample); });
  const double typical = Predict(weights, easy[easy.size() / 2]);
  absl::PrintF("kConstant = %.3f\nkSearchingWeight = %.3f\nkStallingWeight = %.3f\n",
               weights[0] - typical, weights[1], weights[2]);
  absl::PrintF("An effort of 1 is %.0f seconds.\n", std::exp(typical));
  absl::PrintF("Spearman correlation over %d puzzles, %d-fold cross-validated: %.3f\n",
               samples.size(), kFolds, CrossValidate(samples));
  return 0;
}

}  // namespace
}  // namespace nonet

int main() { return nonet::Run(); }
