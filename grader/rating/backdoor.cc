#include "grader/rating/backdoor.h"

#include <algorithm>
#include <deque>

#include <cstdint>
#include "grader/board/work_meter.h"
#include "solver/general/propagator.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

class BackdoorSearch {
 public:
  BackdoorSearch(const Problem& problem, const Grid& solution, WorkMeter& meter)
      : problem_(problem),
        solution_(solution),
        meter_(meter),
        propagator_(*problem.topology, Strength::kSingles) {}

  Measured<int> Size() {
    Candidates cells;
    propagator_.Start(problem_.givens, cells);
    // A size is tried only if the budget covers every set of that size, so that
    // reaching the bound does not depend on the order of the cells.
    const auto open = static_cast<double>(std::ranges::count_if(cells, &DigitSet::has_several));
    auto work = static_cast<double>(cells.size());
    double all_work = 0;
    for (int guesses = 0;; ++guesses) {
      trials_.resize(guesses + 2);
      trials_.back().is_covered.assign(cells.size(), 0);
      if (CanFinish(cells, guesses, /*first_cell=*/0)) return {.value = guesses};
      work *= (open - guesses) / (guesses + 1);
      all_work += work;
      if (all_work > static_cast<double>(meter_.budget()) || meter_.was_stopped()) {
        return {.value = guesses + 1, .is_lower_bound = true};
      }
    }
  }

 private:
  struct Trial {
    Candidates cells;
    VectorBy<Cell, uint8_t> is_covered;
  };

  // The order of guesses is immaterial, so they are made in reading order. A cell that
  // an earlier alternative filled is passed over: that guess did all that this one could.
  bool CanFinish(const Candidates& cells, int guesses, int first_cell) {
    if (guesses == 0) return std::ranges::none_of(cells, &DigitSet::has_several);
    auto& [trial, is_covered] = trials_[guesses];
    is_covered = trials_[guesses + 1].is_covered;
    for (int i = first_cell; i < solution_.cell_count() && !meter_.was_stopped(); ++i) {
      const Cell cell(i);
      if (!cells[cell].has_several() || is_covered[cell] != 0) continue;
      meter_.Spend(cells.size());
      trial = cells;
      propagator_.Place({.cell = cell, .digit = solution_.DigitAt(cell)}, trial);
      if (CanFinish(trial, guesses - 1, i + 1)) return true;
      for (const Cell other : solution_.cells())
        is_covered[other] |= trial[other].has_several() ? 0 : 1;
    }
    return false;
  }

  const Problem& problem_;
  const Grid& solution_;
  WorkMeter& meter_;
  Propagator propagator_;
  std::deque<Trial> trials_;  // by guesses left
};

}  // namespace

Measured<int> BackdoorSize(const Problem& problem, const Grid& solution, WorkMeter& meter) {
  return BackdoorSearch(problem, solution, meter).Size();
}

}  // namespace nonet
