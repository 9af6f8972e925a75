#ifndef NONET_SOLVER_GENERAL_WATCHLIST_H_
#define NONET_SOLVER_GENERAL_WATCHLIST_H_

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/model/types.h"

namespace nonet {

// Which of some numbered constraints to look at again, because a cell of theirs has changed.
class Watchlist {
 public:
  Watchlist(int constraints, int cells)
      : constraints_(constraints),
        words_((constraints + 63) / 64),
        watchers_(words_ * cells),
        pending_(words_) {}

  void Watch(int constraint, Cell cell) {
    watchers_[cell.index() * words_ + constraint / 64] |= BitOf(constraint);
  }

  void AddWatchersOf(Cell cell) {
    for (int i = 0; i < words_; ++i) pending_[i] |= watchers_[cell.index() * words_ + i];
  }
  void AddAll() {
    for (int i = 0; i < constraints_; ++i) pending_[i / 64] |= BitOf(i);
  }
  void Drop(int constraint) { pending_[constraint / 64] &= ~BitOf(constraint); }
  void Clear() { std::ranges::fill(pending_, 0); }

  std::optional<int> TakeFirst() {
    for (int i = 0; i < words_; ++i) {
      if (pending_[i] == 0) continue;
      const int first = 64 * i + std::countr_zero(pending_[i]);
      pending_[i] &= pending_[i] - 1;
      return first;
    }
    return std::nullopt;
  }

 private:
  static uint64_t BitOf(int constraint) { return uint64_t{1} << constraint % 64; }

  int constraints_;
  int words_;
  std::vector<uint64_t> watchers_;  // a bit set for each cell
  std::vector<uint64_t> pending_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_WATCHLIST_H_
