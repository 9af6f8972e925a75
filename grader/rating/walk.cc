#include "grader/rating/walk.h"

#include <algorithm>
#include <memory>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/numbering.h"
#include "grader/rating/easiest_steps.h"
#include "grader/rating/scale.h"
#include "grader/techniques/fish.h"
#include "grader/techniques/locked_candidates.h"
#include "grader/techniques/singles.h"
#include "grader/techniques/subsets.h"
#include "grader/techniques/wings.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"

namespace nonet {
namespace {

constexpr Rating kBeyondKnownTechniques{45};

template <int kCapacity>
void FindEasiest(const Board<kCapacity>& board, EasiestSteps<kCapacity>& steps) {
  const auto then = [&](auto finder, auto... arguments) {
    if (!steps.rating()) finder(board, arguments..., steps);
  };
  then(FindHiddenSingles<kCapacity>);
  then(FindDirectLockedCandidates<kCapacity>);
  then(FindDirectHiddenSubsets<kCapacity>, 2);
  then(FindNakedSingles<kCapacity>);
  then(FindDirectHiddenSubsets<kCapacity>, 3);
  then(FindLockedCandidates<kCapacity>);
  for (const int count : {2, 3}) {
    then(FindNakedSubsets<kCapacity>, count);
    then(FindFish<kCapacity>, count);
    then(FindHiddenSubsets<kCapacity>, count);
  }
  then(FindWings<kCapacity>, 2);
  then(FindWings<kCapacity>, 3);
}

template <int kCapacity>
Walk WalkOn(Board<kCapacity> board) {
  Walk walk = {};
  while (!board.open().empty()) {
    EasiestSteps<kCapacity> steps;
    FindEasiest(board, steps);
    const std::optional<Rating> rating = steps.rating();
    if (!rating) {
      walk.rating = {.value = kBeyondKnownTechniques, .is_lower_bound = true};
      break;
    }
    walk.rating.value = std::max(walk.rating.value, *rating);
    steps.ForEachTechnique([&](v1::Technique technique, int count) {
      Walk::Use& use = walk.uses[technique];
      use = {.count = use.count + count, .hardest = std::max(use.hardest, *rating)};
    });
    steps.ApplyTo(board);
  }
  return walk;
}

}  // namespace

Walk WalkThrough(const Problem& problem, const Grid& solution) {
  const Numbering numbering = CanonicalNumbering(*problem.topology, problem.givens, solution);
  return WithCapacityFor(solution.size(), [&](auto capacity) {
    const Layout<capacity()> layout(*problem.topology, numbering);
    return WalkOn(Board(layout, numbering.Apply(problem.givens)));
  });
}

}  // namespace nonet
