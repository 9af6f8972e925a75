#ifndef NONET_TOOLS_FIT_EFFORT_STATISTICS_H_
#define NONET_TOOLS_FIT_EFFORT_STATISTICS_H_

#include <array>
#include <span>

namespace nonet {

// The weights for which `inputs` best predict `output`, by least squares.
struct Sample {
  std::array<double, 3> inputs;
  double output;
};
std::array<double, 3> FitLinear(std::span<const Sample> samples);

// Spearman's correlation. Tied values share their mean rank.
double RankCorrelation(std::span<const double> a, std::span<const double> b);

}  // namespace nonet

#endif  // NONET_TOOLS_FIT_EFFORT_STATISTICS_H_
