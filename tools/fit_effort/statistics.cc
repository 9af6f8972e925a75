#include "tools/fit_effort/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace nonet {
namespace {

// Ranks, less their mean.
std::vector<double> CentredRanks(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  for (const double value : values) {
    const auto ties = std::ranges::equal_range(sorted, value);
    ranks.push_back(
        static_cast<double>((ties.begin() - sorted.begin()) - (sorted.end() - ties.end())) / 2);
  }
  return ranks;
}

double Dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

// Gauss-Jordan elimination on the normal equations, which need no pivoting.
std::array<double, 3> FitLinear(std::span<const Sample> samples) {
  constexpr int kInputs = 3;
  std::array<std::array<double, kInputs + 1>, kInputs> rows{};
  for (const auto& [inputs, output] : samples) {
    for (int i = 0; i < kInputs; ++i) {
      for (int j = 0; j < kInputs; ++j) rows[i][j] += inputs[i] * inputs[j];
      rows[i][kInputs] += inputs[i] * output;
    }
  }
  for (int pivot = 0; pivot < kInputs; ++pivot) {
    for (int i = 0; i < kInputs; ++i) {
      const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
      for (int j = 0; j <= kInputs; ++j) rows[i][j] -= factor * rows[pivot][j];
    }
  }
  std::array<double, kInputs> weights{};
  for (int i = 0; i < kInputs; ++i) weights[i] = rows[i][kInputs] / rows[i][i];
  return weights;
}

double RankCorrelation(std::span<const double> a, std::span<const double> b) {
  const std::vector<double> x = CentredRanks(a);
  const std::vector<double> y = CentredRanks(b);
  return Dot(x, y) / std::sqrt(Dot(x, x) * Dot(y, y));
}

}  // namespace nonet
