#ifndef NONET_SOLVER_GENERAL_PRUNE_CACHE_H_
#define NONET_SOLVER_GENERAL_PRUNE_CACHE_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

// Remembers what pruning made of a sum's candidates. Neighbouring branches of a
// search differ in few cells, so a long search meets the same ones again and again.
class PruneCache {
 public:
  explicit PruneCache(int size) : size_(size) {}

  // Does what `prune()` would to `digits` and `required`. `id` names the sum.
  template <typename Pruning>
  bool Prune(const Pruning& prune, int id, int terms, TermDigits& digits, DigitSet& required) {
    if (entries_.empty() && ++calls_ == kCallsBeforeUse) entries_.resize(size_t{1} << kIndexBits);
    if (entries_.empty() || (terms + 1) * size_ > 64) return prune();

    const uint64_t before = Pack(digits, terms, required);
    Entry& entry = entries_[(before * kScatter + id) * kScatter >> (64 - kIndexBits)];
    if (entry.before != before || entry.id != id) {
      const bool is_possible = prune();
      entry = {
          .before = before, .after = is_possible ? Pack(digits, terms, required) : 0, .id = id};
      return is_possible;
    }
    uint64_t after = entry.after;
    for (int i = terms - 1; i >= 0; --i, after >>= size_) {
      digits[i] &= DigitSet::FromBits(static_cast<uint32_t>(after));
    }
    required = DigitSet::FromBits(static_cast<uint32_t>(after));
    return entry.after != 0;
  }

 private:
  static constexpr int kIndexBits = 14;
  static constexpr uint64_t kCallsBeforeUse = 10'000;  // A short search would not repay the memory.
  static constexpr uint64_t kScatter = 0x9E3779B97F4A7C15;

  struct Entry {
    uint64_t before = 0;
    uint64_t after = 0;  // 0 for a contradiction
    int id = -1;
  };

  uint64_t Pack(const TermDigits& digits, int terms, DigitSet required) const {
    uint64_t packed = required.bits();
    for (int i = 0; i < terms; ++i) packed = packed << size_ | digits[i].bits();
    return packed;
  }

  int size_;
  uint64_t calls_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_PRUNE_CACHE_H_
