#include "grader/measures/effort.h"

#include <algorithm>
#include <cmath>

#include "grader/measures/walk.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"

namespace nonet {
namespace {

// As //tools/fit_effort prints them.
constexpr double kConstant = -3.487;
constexpr double kSearchingWeight = 0.630;
constexpr double kStallingWeight = 0.143;

}  // namespace

EffortFeatures FeaturesOf(const Walk& walk) {
  const Rating plain = RatingOf({.technique = v1::TECHNIQUE_HIDDEN_SINGLE, .in_region = true});
  double searching = 0;
  double stalling = 0;
  for (const Walk::Scan& scan : walk.scans) {
    const double open_cells = scan.open_cells;
    searching += open_cells * std::max(1, scan.filled) / (1 + scan.fillable);
    stalling += open_cells * std::max(0, scan.rating.tenths - plain.tenths) / (1 + scan.filled);
  }
  return {.searching = std::log1p(searching), .stalling = std::log1p(stalling / 100)};
}

double EffortOf(const Walk& walk) {
  if (walk.scans.empty()) return 0;
  const auto [searching, stalling] = FeaturesOf(walk);
  const double effort =
      std::exp(kConstant + kSearchingWeight * searching + kStallingWeight * stalling);
  return std::round(100 * effort) / 100;
}

}  // namespace nonet
