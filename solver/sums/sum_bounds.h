#ifndef NONET_SOLVER_SUMS_SUM_BOUNDS_H_
#define NONET_SOLVER_SUMS_SUM_BOUNDS_H_

#include <span>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"

namespace nonet {

// For a sum of any length and weights: strikes each digit that takes it out of range, whatever
// the other cells hold. `digits` has the candidates of its terms. Returns false if none can do.
bool PruneByBounds(const WeightedSum& sum, std::span<DigitSet> digits);

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_SUM_BOUNDS_H_
