#include "grader/measures/guess_depth.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "grader/board/numbering.h"
#include "grader/board/work_meter.h"
#include "solver/general/propagator.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

enum class Outcome : uint8_t { kContradiction, kSolved, kStalled };

class TrialAndError {
 public:
  TrialAndError(const Problem& problem, const Grid& solution, WorkMeter& meter)
      : problem_(problem),
        solution_(solution),
        meter_(meter),
        propagator_(*problem.topology, Strength::kSingles),
        cells_in_order_(solution.cell_count()),
        digits_in_order_(solution.size()) {
    // In this order the work, and so whether the budget suffices, is the same in any disguise.
    const Numbering numbering = CanonicalNumbering(*problem.topology, problem.givens, solution);
    for (const Cell cell : solution.cells()) cells_in_order_[numbering.cells[cell].index()] = cell;
    for (const Digit digit : problem.topology->digits())
      digits_in_order_[numbering.digits[digit].index()] = digit;
  }

  Measured<int> Depth(int deepest) {
    Candidates cells;
    propagator_.Start(problem_.givens, cells);
    for (int depth = 0; depth <= deepest; ++depth) {
      scratch_.resize(depth + 1);
      if (Deduce(cells, depth, /*is_true=*/true) == Outcome::kSolved) return {.value = depth};
      if (meter_.exhausted()) return {.value = std::max(depth, 1), .is_lower_bound = true};
    }
    return {.value = deepest + 1, .is_lower_bound = true};
  }

 private:
  struct Scratch {
    Candidates trial;
    Candidates survivors;  // known to lead to no contradiction
  };

  // Strikes all that reasoning at `depth` can. `is_true` says that `cells` rest
  // on no assumption, so that the solution's digits need not be tried.
  Outcome Deduce(Candidates& cells, int depth, bool is_true) {
    if (depth == 0) {
      return std::ranges::any_of(cells, &DigitSet::has_several) ? Outcome::kStalled
                                                                : Outcome::kSolved;
    }
    int cursor = 0;
    Candidate refuted{};
    while (true) {
      const Outcome outcome = Deduce(cells, depth - 1, is_true);
      if (outcome != Outcome::kStalled) return outcome;
      if (!FindRefutable(cells, depth, is_true, cursor, refuted)) return Outcome::kStalled;
      if (!propagator_.Strike(refuted, cells)) return Outcome::kContradiction;
    }
  }

  // Two-candidate cells go first, since striking there places a digit. The
  // cursor moves round the grid, so that recent failures are tried last.
  bool FindRefutable(const Candidates& cells, int depth, bool is_true, int& cursor,
                     Candidate& refuted) {
    const int cell_count = problem_.topology->cell_count();
    Candidates& survivors = scratch_[depth].survivors;
    survivors.assign(cell_count, {});
    if (is_true) {
      for (const Cell cell : solution_.cells()) survivors[cell] = {solution_.DigitAt(cell)};
    }
    for (const int most_candidates : {2, kMaxSize}) {
      for (int i = 0; i < cell_count; ++i) {
        const Cell cell = cells_in_order_[cursor];
        const int count = cells[cell].size();
        if (count > 1 && count <= most_candidates &&
            RefutesOneOf(cells, cell, cells[cell] - survivors[cell], depth, refuted))
          return true;
        if (meter_.exhausted()) return false;
        cursor = cursor + 1 == cell_count ? 0 : cursor + 1;
      }
    }
    return false;
  }

  bool RefutesOneOf(const Candidates& cells, Cell cell, DigitSet digits, int depth,
                    Candidate& refuted) {
    return !digits.empty() && std::ranges::any_of(digits_in_order_, [&](Digit digit) {
      refuted = {.cell = cell, .digit = digit};
      return digits.Contains(digit) && !meter_.exhausted() && Refutes(cells, refuted, depth);
    });
  }

  bool Refutes(const Candidates& cells, Candidate assumption, int depth) {
    auto& [trial, survivors] = scratch_[depth];
    meter_.Spend(cells.size());
    trial = cells;
    if (!propagator_.Place(assumption, trial)) return true;
    if (Deduce(trial, depth - 1, /*is_true=*/false) == Outcome::kContradiction) return true;
    // Whatever the assumption placed leads to a part of the same position.
    for (const Cell cell : problem_.topology->cells()) {
      survivors[cell] |= trial[cell].has_several() ? DigitSet() : trial[cell];
    }
    return false;
  }

  const Problem& problem_;
  const Grid& solution_;
  WorkMeter& meter_;
  Propagator propagator_;
  std::vector<Cell> cells_in_order_;
  std::vector<Digit> digits_in_order_;
  std::deque<Scratch> scratch_;  // by depth
};

}  // namespace

Measured<int> GuessDepth(const Problem& problem, const Grid& solution, int deepest,
                         WorkMeter& meter) {
  return TrialAndError(problem, solution, meter).Depth(deepest);
}

}  // namespace nonet
