#include "grader/rating/needs.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/numbering.h"
#include "grader/board/work_meter.h"
#include "grader/patterns/catalogue.h"
#include "grader/rating/easiest_steps.h"
#include "grader/rating/ladder.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <int kCapacity>
PatternNeeds NeedsOn(Board<kCapacity> board, int last_rank, WorkMeter& meter) {
  const int size = board.layout().size();
  const SumPruner pruner(size, board.layout().cage_sums().empty() ? 0 : size);
  Ladder ladder(pruner, kBelowNamedPatterns, meter);
  PatternNeeds needs;
  while (!board.open().empty() && !meter.exhausted()) {
    EasiestSteps<kCapacity> steps(Rating{});
    ladder.Climb(board, steps);
    for (const v1::Technique pattern : NamedPatterns().first(last_rank + 1)) {
      if (steps.is_satisfied()) break;
      FindNamedPattern(board, pattern, meter, steps);
      if (steps.is_satisfied()) needs.used.push_back(pattern);
    }
    if (!steps.is_satisfied()) break;
    steps.ApplyTo(board);
  }
  for (const Cell cell : board.open()) needs.unsolved.Insert(cell);
  return needs;
}

}  // namespace

PatternNeeds FindPatternNeeds(const Problem& problem, int last_rank, WorkMeter& meter) {
  return WithCapacityFor(problem.givens.size(), [&](auto capacity) {
    const Layout<capacity()> layout(*problem.topology, NaturalNumbering(*problem.topology));
    return NeedsOn(Board(layout, problem.givens), last_rank, meter);
  });
}

}  // namespace nonet
