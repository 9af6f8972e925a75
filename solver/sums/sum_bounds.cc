#include "solver/sums/sum_bounds.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {

bool PruneByBounds(const WeightedSum& sum, std::span<DigitSet> digits) {
  const auto range_of = [&](size_t term) -> std::pair<int, int> {
    const int weight = sum.terms[term].weight;
    return std::minmax(
        {weight * NumberOf(digits[term].first()), weight * NumberOf(digits[term].last())});
  };
  int room_above_lowest = sum.total;
  int room_below_highest = -sum.total;
  for (size_t term = 0; term < digits.size(); ++term) {
    room_above_lowest -= range_of(term).first;
    room_below_highest += range_of(term).second;
  }
  for (size_t term = 0; term < digits.size(); ++term) {
    const auto [lowest, highest] = range_of(term);
    if (highest - lowest <= std::min(room_above_lowest, room_below_highest)) continue;
    for (const Digit digit : digits[term]) {
      const int value = sum.terms[term].weight * NumberOf(digit);
      if (value - lowest > room_above_lowest || highest - value > room_below_highest)
        digits[term].Erase(digit);
    }
    if (digits[term].empty()) return false;
  }
  return true;
}

}  // namespace nonet
