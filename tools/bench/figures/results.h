// The tables of docs/performance.md that come from calls of the library. Each prints one.

#ifndef NONET_TOOLS_BENCH_FIGURES_RESULTS_H_
#define NONET_TOOLS_BENCH_FIGURES_RESULTS_H_

#include "absl/status/status.h"
#include "tools/bench/figures/corpus.h"

namespace nonet {

// How long a setter waits for one answer.
absl::Status PrintLatencies(const Corpus& corpus);

// How many published puzzles are read well enough to be unique, with their stored solution.
absl::Status PrintReading(const Corpus& corpus);

// How near the estimates are to true counts.
absl::Status PrintEstimates(const Corpus& corpus);

// How often a rating is Sudoku Explainer's.
absl::Status PrintAgreement(const Corpus& corpus);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_RESULTS_H_
