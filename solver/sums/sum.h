#ifndef NONET_SOLVER_SUMS_SUM_H_
#define NONET_SOLVER_SUMS_SUM_H_

#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// Cells whose digits, some perhaps subtracted, come to a total.
struct Sum {
  struct Term {
    Cell cell;
    bool is_negative;

    // Terms of one part are next to each other, have one sign, and all differ.
    // Digits may repeat between parts.
    uint8_t part;
  };

  bool is_one_part() const { return terms.back().part == 0; }

  absl::InlinedVector<Term, kClassicSize> terms;
  int total = 0;

  // How many houses were added up to derive it; 0 for a cage.
  int houses = 0;
};

// One for each cage that has a sum. The cages must break no rule.
std::vector<Sum> CageSums(const Topology& topology);

// The rule of 45: a house, or a run of them, has a known total. Taking away the
// cages that cover it leaves a sum over the cells that stick in ("innies"),
// those that stick out ("outies"), or some of each. Lists those of up to
// `most_cells` cells, from areas of up to `most_houses` houses, each once.
std::vector<Sum> DerivedSums(const Topology& topology, int most_cells, int most_houses = kMaxSize);

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_SUM_H_
