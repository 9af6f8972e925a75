#ifndef NONET_TOOLS_BENCH_FIGURES_CHART_H_
#define NONET_TOOLS_BENCH_FIGURES_CHART_H_

#include <span>
#include <string>

namespace nonet {

// How many times as fast Nonet is as the fastest peer.
struct Lead {
  std::string job;
  std::string peer = {};
  double ratio = 0;
};

// An SVG with a bar for each.
std::string BarChartOf(std::span<const Lead> leads);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_CHART_H_
