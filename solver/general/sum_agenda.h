#ifndef NONET_SOLVER_GENERAL_SUM_AGENDA_H_
#define NONET_SOLVER_GENERAL_SUM_AGENDA_H_

#include <bit>
#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {

// A sum, with what propagating it needs at hand.
struct SumConstraint {
  // A house that shares several cells with a sum of one part.
  struct Overlap {
    absl::InlinedVector<Cell, 8> rest;     // the house's other cells
    absl::InlinedVector<Cell, 4> outside;  // the sum's other cells
  };

  Sum sum;
  std::vector<Cell> cells;
  std::vector<Overlap> overlaps;  // largest first
};

// The sums of a topology, smallest first, and the list of those to look at again.
class SumAgenda {
 public:
  SumAgenda(const Topology& topology, bool with_derived_sums);

  const SumPruner& pruner() const { return pruner_; }

  void AddAll();
  void AddSumsOf(Cell cell) {
    for (int i = 0; i < words_; ++i) pending_[i] |= sums_of_[cell.index() * words_ + i];
  }
  void Drop(const SumConstraint& constraint) {
    pending_[IdOf(constraint) / 64] &= ~(uint64_t{1} << IdOf(constraint) % 64);
  }
  void Clear();

  // Notes what a look at a sum achieved. A derived sum that seldom achieves
  // anything in this search is retired: the stated sums imply it anyway.
  enum class Yield : uint8_t { kNothing = 0, kNarrowed = 1, kContradiction = 5 };
  void Note(const SumConstraint& constraint, Yield yield) {
    Record& record = records_[IdOf(constraint)];
    record.yield += static_cast<int>(yield);
    if (++record.looks == kLooksPerReview) Review(IdOf(constraint));
  }

  int IdOf(const SumConstraint& constraint) const {
    return static_cast<int>(&constraint - constraints_.data());
  }

  // The next sum on the list, or null. Going round and round them settles
  // sooner than always returning to the smallest.
  const SumConstraint* Take() {
    for (int turns = 0; turns <= words_ && words_ > 0; ++turns) {
      if (const uint64_t ahead = pending_[word_] & in_use_[word_] & not_passed_; ahead != 0) {
        const uint64_t lowest = ahead & -ahead;
        pending_[word_] ^= lowest;
        not_passed_ = -lowest << 1;
        return &constraints_[64 * word_ + std::countr_zero(ahead)];
      }
      word_ = word_ + 1 == words_ ? 0 : word_ + 1;
      not_passed_ = ~uint64_t{0};
    }
    return nullptr;
  }

 private:
  static constexpr int kLooksPerReview = 2000;

  struct Record {
    int looks = 0;
    int yield = 0;
  };

  void Review(int id);

  std::vector<SumConstraint> constraints_;
  SumPruner pruner_;
  std::vector<Record> records_;

  // Bit sets of constraints.
  int words_;
  std::vector<uint64_t> sums_of_;
  std::vector<uint64_t> pending_;
  std::vector<uint64_t> in_use_;
  int word_ = 0;
  uint64_t not_passed_ = 0;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_SUM_AGENDA_H_
