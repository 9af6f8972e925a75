// The sets of different digits that make a sum.

#ifndef NONET_SOLVER_SUMS_COMBINATIONS_H_
#define NONET_SOLVER_SUMS_COMBINATIONS_H_

#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "solver/model/bit_set.h"

namespace nonet {

// Visits each set of `count` digits that has all of `required`, the rest from
// `allowed`, and adds up to `sum`. The order is that of a dictionary.
void ForEachCombination(int count, int sum, DigitSet allowed, DigitSet required,
                        absl::FunctionRef<void(DigitSet)> visit);

// The same sets, ready for a search to look up.
class CombinationTable {
 public:
  // No sum has more sets than this; 362 sets of four digits up to 25 make 52.
  static constexpr int kLongestList = 362;

  // Holds sets of up to `most_digits`, or fewer if there would be too many.
  CombinationTable(int size, int most_digits);

  bool Covers(int count) const { return count <= most_digits_; }

  std::span<const DigitSet> Of(int count, int sum) const {
    if (sum < 0 || sum >= sums_) return {};
    const int key = count * sums_ + sum;
    return {sets_.data() + starts_[key], sets_.data() + starts_[key + 1]};
  }

 private:
  int most_digits_;
  int sums_;
  std::vector<int> starts_;
  std::vector<DigitSet> sets_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_COMBINATIONS_H_
