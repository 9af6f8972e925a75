#include "grader/rating/ladder.h"

#include <algorithm>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/rating/scale.h"
#include "grader/rules/cages.h"
#include "grader/rules/leftovers.h"
#include "grader/techniques/aligned_exclusion.h"
#include "grader/techniques/bug.h"
#include "grader/techniques/fish.h"
#include "grader/techniques/locked_candidates.h"
#include "grader/techniques/singles.h"
#include "grader/techniques/subsets.h"
#include "grader/techniques/unique_loops.h"
#include "grader/techniques/wings.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

template <int kCapacity>
Rating Ladder::Climb(const Board<kCapacity>& board, StepSink<kCapacity>& steps) {
  Rating reached;
  // A rung is named for its easiest technique.
  const auto rung = [&](v1::Technique technique, auto find) {
    if (steps.is_satisfied() || reached > ceiling_ || meter_.exhausted()) return;
    reached = RatingOf({.technique = technique});
    if (reached <= ceiling_) find();
  };
  using enum v1::Technique;
  rung(TECHNIQUE_FULL_HOUSE, [&] {
    FindHiddenSingles(board, steps);
    FindCageCombinations(board, pruner_, steps);
  });
  rung(TECHNIQUE_SINGLE_INNIE_OUTIE, [&] { FindInniesAndOuties(board, pruner_, 1, 1, steps); });
  rung(TECHNIQUE_DIRECT_POINTING, [&] { FindDirectLockedCandidates(board, steps); });
  rung(TECHNIQUE_DIRECT_HIDDEN_PAIR, [&] { FindDirectHiddenSubsets(board, 2, steps); });
  rung(TECHNIQUE_NAKED_SINGLE, [&] { FindNakedSingles(board, steps); });
  rung(TECHNIQUE_DIRECT_HIDDEN_TRIPLE, [&] { FindDirectHiddenSubsets(board, 3, steps); });
  // Sums and leftovers score 0.4 more for each part, so they climb beside the subsets.
  const auto find_by_parts = [&](int parts) {
    FindInniesAndOuties(board, pruner_, parts + 2, 1, steps);
    FindInniesAndOuties(board, pruner_, parts + 1, kMaxSize, steps);
    FindLeftovers(board, std::min(parts, 3) + 1, steps);
  };
  rung(TECHNIQUE_POINTING, [&] {
    FindLockedCandidates(board, steps);
    FindCageLocks(board, pruner_, steps);
  });
  rung(TECHNIQUE_INNIES_OUTIES, [&] {
    FindCageArrangements(board, pruner_, steps);
    find_by_parts(0);
  });
  rung(TECHNIQUE_NAKED_PAIR, [&] { FindNakedSubsets(board, 2, steps); });
  rung(TECHNIQUE_X_WING, [&] {
    FindFish(board, 2, steps);
    find_by_parts(1);
  });
  rung(TECHNIQUE_HIDDEN_PAIR, [&] { FindHiddenSubsets(board, 2, steps); });
  rung(TECHNIQUE_NAKED_TRIPLE, [&] {
    FindNakedSubsets(board, 3, steps);
    find_by_parts(2);
  });
  rung(TECHNIQUE_SWORDFISH, [&] { FindFish(board, 3, steps); });
  rung(TECHNIQUE_HIDDEN_TRIPLE, [&] {
    FindHiddenSubsets(board, 3, steps);
    find_by_parts(3);
  });
  rung(TECHNIQUE_XY_WING, [&] { FindWings(board, 2, steps); });
  rung(TECHNIQUE_XYZ_WING, [&] {
    FindWings(board, 3, steps);
    find_by_parts(4);
  });
  rung(TECHNIQUE_UNIQUE_RECTANGLE, [&] { FindUniqueLoops(board, meter_, steps); });
  rung(TECHNIQUE_NAKED_QUAD, [&] { FindNakedSubsets(board, 4, steps); });
  rung(TECHNIQUE_JELLYFISH, [&] { FindFish(board, 4, steps); });
  rung(TECHNIQUE_HIDDEN_QUAD, [&] { FindHiddenSubsets(board, 4, steps); });
  rung(TECHNIQUE_BUG, [&] { FindBugs(board, steps); });
  rung(TECHNIQUE_ALIGNED_PAIR_EXCLUSION, [&] { FindAlignedExclusions(board, 2, meter_, steps); });
  rung(TECHNIQUE_X_CYCLE, [&] { chains_.FindSimple(board, meter_, steps); });
  rung(TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, [&] { FindAlignedExclusions(board, 3, meter_, steps); });
  for (const v1::Technique technique :
       {TECHNIQUE_NISHIO, TECHNIQUE_CELL_FORCING_CHAINS, TECHNIQUE_DYNAMIC_CHAINS,
        TECHNIQUE_DYNAMIC_CHAINS_PLUS, TECHNIQUE_NESTED_CHAINS, TECHNIQUE_NESTED_MULTIPLE_CHAINS,
        TECHNIQUE_NESTED_DYNAMIC_CHAINS, TECHNIQUE_DOUBLY_NESTED_CHAINS}) {
    rung(technique, [&] { chains_.FindBranching(board, technique, meter_, steps); });
  }
  return reached;
}

#define NONET_INSTANTIATE(K) template Rating Ladder::Climb(const Board<K>&, StepSink<K>&);
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
