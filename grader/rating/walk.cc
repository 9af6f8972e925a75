#include "grader/rating/walk.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/numbering.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/rating/easiest_steps.h"
#include "grader/rating/ladder.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/paths/diagram_cache.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {
namespace {

// A wrong placement shows too, since it strikes the digit from its true cell.
template <Capacity kCapacity>
bool KeepsSolution(const Board<kCapacity>& board, const CandidateSet<kCapacity>& solution) {
  return std::ranges::all_of(FirstN<Digit>(board.layout().size()), [&](Digit digit) {
    return board.PlacesOf(digit).ContainsAll(solution[digit] & board.open());
  });
}

template <Capacity kCapacity>
absl::StatusOr<Walk> WalkOn(Board<kCapacity> board, const Grid& solution,
                            const Numbering& numbering, Rating ceiling, WorkMeter& meter) {
  CandidateSet<kCapacity> truth = {};
  for (const Cell cell : solution.cells())
    truth.Insert({.cell = cell, .digit = solution.DigitAt(cell)});

  Walk walk = {};
  Rating& hardest = walk.rating.value;
  const int size = board.layout().size();
  const SumPruner pruner(size, /*most_terms=*/board.layout().cage_sums().empty() ? 0 : size);
  const auto is_on_the_scale = [](v1::Technique technique) {
    return TierOf(technique) != Tier::kNamedPattern;
  };
  Ladder ladder(pruner, meter, ceiling);
  CellSet<kCapacity> unsolved;
  while (!board.open().empty() && hardest <= ceiling) {
    unsolved = board.open();
    EasiestSteps<kCapacity> steps(hardest);
    const v1::Technique reached = ladder.Climb(board, is_on_the_scale, steps);
    const std::optional<Rating> rating = steps.rating();
    if (!rating || meter.exhausted()) {
      hardest = std::max(hardest, RatingOf({.technique = reached}));
      break;
    }
    hardest = std::max(hardest, *rating);
    steps.ForEachTechnique([&](v1::Technique technique, Rating its_rating, int count) {
      Walk::Use& use = walk.uses[technique];
      use = {.count = use.count + count, .hardest = std::max(use.hardest, its_rating)};
    });
    walk.scans.push_back({.rating = *rating,
                          .open_cells = board.open().size(),
                          .filled = steps.filled().size(),
                          .fillable = steps.fillable().size()});
    steps.ApplyTo(board);
    if (!KeepsSolution(board, truth)) {
      return absl::InternalError(absl::StrFormat(
          "a step rated %.1f struck a true digit; please report this puzzle", rating->value()));
    }
  }
  walk.rating.is_lower_bound = !board.open().empty();
  if (walk.rating.is_lower_bound || hardest > ceiling) {
    for (const Cell cell : solution.cells()) {
      if (unsolved.Contains(numbering.cells[cell])) walk.unsolved.Insert(cell);
    }
  }
  return walk;
}

}  // namespace

absl::StatusOr<Walk> WalkThrough(const Problem& problem, const Grid& solution, Rating ceiling,
                                 WorkMeter& meter, std::shared_ptr<DiagramCache> cache) {
  const Numbering numbering = CanonicalNumbering(*problem.topology, problem.givens, solution);
  return WithCapacityFor(*problem.topology, [&](auto capacity) {
    const Layout<capacity()> layout(*problem.topology, numbering, std::move(cache));
    return WalkOn(Board(layout, numbering.Apply(problem.givens)), numbering.Apply(solution),
                  numbering, ceiling, meter);
  });
}

}  // namespace nonet
