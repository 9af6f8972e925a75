#ifndef NONET_SOLVER_SUMS_SUM_PRUNER_H_
#define NONET_SOLVER_SUMS_SUM_PRUNER_H_

#include <array>
#include <span>

#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/sums/combinations.h"
#include "solver/sums/sum.h"

namespace nonet {

// The candidates of a sum's cells, in the order of its terms.
using TermDigits = std::array<DigitSet, kMaxSize>;

// Strikes the digits that cannot make a sum. It serves the counter and the
// grader alike. Its methods return false if nothing can.
class SumPruner {
 public:
  SumPruner(int size, int most_terms) : size_(size), table_(size, most_terms) {}

  // For a sum of one part, as a player would with a table: keeps the digits of
  // the combinations that include `required`, use only candidates, and offer
  // each cell something. Adds to `required` the digits that are in them all.
  bool KeepCombinations(const Sum& sum, std::span<DigitSet> digits, DigitSet& required) const;

  // For any sum, and stronger. `required` is as above for a sum of one part.
  bool Prune(const Sum& sum, std::span<DigitSet> digits, DigitSet& required) const;

 private:
  // The open cells of a sum, with subtracted ones mirrored so that all are added.
  struct Open;

  bool ListOpen(const Sum& sum, std::span<const DigitSet> digits, Open& open) const;
  bool WriteBack(const Sum& sum, const Open& open, std::span<DigitSet> digits) const;
  DigitSet Mirror(DigitSet digits, int total) const;

  bool MatchCombinations(std::span<DigitSet> cells, int lowest, int highest, bool thoroughly,
                         DigitSet& required) const;
  bool PruneParts(Open& open) const;
  void PrunePair(Open& open) const;
  void PruneTriple(Open& open) const;

  int size_;
  CombinationTable table_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_SUMS_SUM_PRUNER_H_
