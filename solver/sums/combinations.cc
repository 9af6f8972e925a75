#include "solver/sums/combinations.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

void Extend(DigitSet chosen, int count, int sum, DigitSet allowed, DigitSet required,
            absl::FunctionRef<void(DigitSet)> visit) {
  if (count == 0) {
    if (sum == 0 && chosen.ContainsAll(required)) visit(chosen);
    return;
  }
  const int spread = count * (count - 1) / 2;
  if (allowed.size() < count || sum > count * NumberOf(allowed.last()) - spread) return;
  for (const Digit digit : allowed) {
    if (sum < count * NumberOf(digit) + spread) return;
    Extend(chosen | DigitSet{digit}, count - 1, sum - NumberOf(digit), allowed.After(digit),
           required, visit);
    if (required.Contains(digit)) return;
  }
}

}  // namespace

void ForEachCombination(int count, int sum, DigitSet allowed, DigitSet required,
                        absl::FunctionRef<void(DigitSet)> visit) {
  Extend({}, count, sum, allowed, required, visit);
}

CombinationTable::CombinationTable(int size, int most_digits)
    : most_digits_(std::min(most_digits, size <= 12 ? size : 4)), sums_(most_digits_ * size + 1) {
  // Each set is made from one without its highest digit, and so in order of size.
  std::vector<std::pair<DigitSet, int>> keyed = {{DigitSet(), 0}};
  for (size_t i = 0; i < keyed.size() && keyed[i].first.size() < most_digits_; ++i) {
    const auto [set, key] = keyed[i];
    for (const Digit digit :
         set.empty() ? DigitSet::Below(size) : DigitSet::Below(size).After(set.last())) {
      keyed.emplace_back(set | DigitSet{digit}, key + sums_ + NumberOf(digit));
    }
  }
  starts_.assign((most_digits_ + 1) * sums_ + 1, 0);
  for (const auto& [set, key] : keyed) ++starts_[key];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sets_.resize(keyed.size());
  for (const auto& [set, key] : keyed) sets_[--starts_[key]] = set;
}

}  // namespace nonet
