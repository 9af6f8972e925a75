#include "tools/bench/figures/chart.h"

#include <algorithm>
#include <span>
#include <string>

#include "absl/strings/str_format.h"

namespace nonet {

std::string BarChartOf(std::span<const Lead> leads) {
  constexpr int kBarsLeft = 160;
  constexpr int kBarsTop = 38;
  constexpr int kPitch = 26;
  constexpr double kLongestBar = 390;
  double most = 1;
  for (const Lead& lead : leads) most = std::max(most, lead.ratio);
  const double unit = kLongestBar / most;

  std::string bars;
  int bottom = kBarsTop;
  for (const Lead& lead : leads) {
    absl::StrAppendFormat(
        &bars,
        R"svg(  <g transform="translate(%d %d)"><text x="-8" y="14" text-anchor="end">%s</text>)svg"
        R"(<rect width="%.0f" height="19" fill="#7aa6d6"/><text x="%.0f" y="14">%.1f × %s</text></g>)"
        "\n",
        kBarsLeft, bottom, lead.job, unit * lead.ratio, unit * lead.ratio + 6, lead.ratio,
        lead.peer);
    bottom += kPitch;
  }
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 %1$d" font-family="sans-serif" font-size="13" fill="#222">
  <title>%2$s</title>
  <rect width="680" height="%1$d" fill="#fff"/>
  <text x="12" y="22" font-weight="bold">%2$s</text>
%3$s  <path d="M%4$.0f 34V%5$d" stroke="#222" stroke-dasharray="3 3"/>
  <text x="%4$.0f" y="%6$d" text-anchor="middle">the peer</text>
</svg>
)",
      bottom + 28, "How many times as fast Nonet is as the fastest peer, on one thread", bars,
      kBarsLeft + unit, bottom + 2, bottom + 17);
}

}  // namespace nonet
