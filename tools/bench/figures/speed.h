#ifndef NONET_TOOLS_BENCH_FIGURES_SPEED_H_
#define NONET_TOOLS_BENCH_FIGURES_SPEED_H_

#include <map>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/figures/chart.h"
#include "tools/bench/figures/corpus.h"
#include "tools/bench/figures/speed_tables.h"

namespace nonet {

// Commands, by the names that columns give their programs.
struct Commands {
  std::map<std::string, std::string> own;
  std::map<std::string, std::string> peers;
};

// Measures and prints a table, without the columns of peers that have no command. Returns the lead
// over the fastest peer in each row.
absl::StatusOr<std::vector<Lead>> PrintSpeeds(SpeedTable table, const Commands& commands,
                                              const Corpus& corpus, const Timing& timing);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_SPEED_H_
