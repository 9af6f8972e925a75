#ifndef NONET_SOLVER_SUMS_SUM_H_
#define NONET_SOLVER_SUMS_SUM_H_

#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/model/primitives.h"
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

  // How many houses were added up to derive it; 0 for one that a clue states.
  int houses = 0;
};

// Puts each term in the first part of its sign whose cells it must differ from, and sorts by part.
void AssignParts(Sum& sum, const Topology& topology);

// Whether a `Sum` can say the same: it is short, and only adds and subtracts.
bool FitsSum(const WeightedSum& sum);

// The topology's own sums that fit. They must break no rule.
std::vector<Sum> StatedSums(const Topology& topology);

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_SUM_H_
