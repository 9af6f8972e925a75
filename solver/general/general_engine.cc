#include "solver/general/general_engine.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/board/grid.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/general/propagator.h"
#include "solver/search/engine.h"

namespace nonet {
namespace {

constexpr Slot kOnlySlot(0);
constexpr int kStepsBetweenChecks = 64;

class Search {
 public:
  Search(const Question& question, Inquiry& inquiry)
      : question_(question),
        inquiry_(inquiry),
        propagator_(*question.topology),
        stack_(question.topology->cell_count() + 1),
        conflicts_(question.topology->cell_count(), 1) {}

  Answer Run(const Context& context) {
    bool consistent = propagator_.Start(*question_.givens, cells()) &&
                      (!question_.struck || propagator_.Strike(*question_.struck, cells()));
    uint64_t dead_ends = 0;
    for (uint64_t step = 0;; ++step) {
      if (step % kStepsBetweenChecks == 0 && context.ShouldStop()) return End(Ending::kStopped);
      if (!consistent) {
        if (++dead_ends > question_.budget) return End(Ending::kOutOfBudget);
        for (const Cell cell : propagator_.conflict()) ++conflicts_[cell];
      } else if (const std::optional<Cell> cell = ChooseCell()) {
        consistent = Guess({.cell = *cell, .digit = cells()[*cell].first()});
        continue;
      } else {
        dead_ends = 0;
        ReportSolution();
        if (answer_.solutions >= question_.limit) return End(Ending::kReachedLimit);
      }
      if (depth_ == 0) return End(Ending::kCountedAll);
      --depth_;
      consistent = propagator_.Strike(stack_[depth_].guess, cells());
    }
  }

 private:
  struct Level {
    Candidates cells;
    Candidate guess;
  };

  Candidates& cells() { return stack_[depth_].cells; }

  // The open cell with the most conflicts for each candidate. Contradictions
  // gather where the puzzle is tight, and deciding there first cuts them off early.
  std::optional<Cell> ChooseCell() {
    std::optional<Cell> best;
    uint64_t best_conflicts = 0;
    uint64_t best_count = 1;
    for (const Cell cell : question_.topology->cells()) {
      const uint64_t count = cells()[cell].size();
      if (count > 1 && conflicts_[cell] * best_count > best_conflicts * count) {
        best = cell;
        best_conflicts = conflicts_[cell];
        best_count = count;
      }
    }
    return best;
  }

  bool Guess(Candidate guess) {
    stack_[depth_].guess = guess;
    stack_[depth_ + 1].cells = cells();
    ++depth_;
    ++answer_.guesses;
    answer_.depth = std::max(answer_.depth, depth_);
    return propagator_.Place(guess, cells());
  }

  void ReportSolution() {
    if (++answer_.solutions > question_.solutions_wanted) return;
    Grid solution(question_.topology->size());
    for (const Cell cell : solution.cells()) solution.Set(cell, cells()[cell].first());
    inquiry_.OnSolution(kOnlySlot, solution);
  }

  Answer End(Ending ending) {
    answer_.ending = ending;
    return answer_;
  }

  const Question& question_;
  Inquiry& inquiry_;
  Propagator propagator_;
  std::vector<Level> stack_;
  int depth_ = 0;
  VectorBy<Cell, uint64_t> conflicts_;
  Answer answer_;
};

}  // namespace

void GeneralEngine::Run(Inquiry& inquiry, const Context& context) {
  while (const Question* const question = inquiry.Ask(kOnlySlot)) {
    inquiry.OnAnswer(kOnlySlot, Search(*question, inquiry).Run(context));
  }
}

}  // namespace nonet
