// The one table of techniques: what each is called, what it scores, and how it is found.

#ifndef NONET_GRADER_RATING_TECHNIQUES_H_
#define NONET_GRADER_RATING_TECHNIQUES_H_

#include <algorithm>
#include <array>
#include <string_view>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/chains/chain_finder.h"
#include "grader/clues/clashes.h"
#include "grader/clues/class_counts.h"
#include "grader/clues/house_sums.h"
#include "grader/clues/locks.h"
#include "grader/clues/pruning.h"
#include "grader/patterns/almost_locked_sets.h"
#include "grader/patterns/alternating_chains.h"
#include "grader/patterns/complex_fish.h"
#include "grader/patterns/finned_fish.h"
#include "grader/patterns/rectangles.h"
#include "grader/patterns/single_digit.h"
#include "grader/patterns/sue_de_coq.h"
#include "grader/patterns/w_wing.h"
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
#include "solver/sums/sum_pruner.h"

namespace nonet {

// What a finder works with.
template <Capacity kCapacity>
struct FinderCall {
  v1::Technique technique;
  const Board<kCapacity>& board;
  const SumPruner& pruner;
  ChainFinder& chains;
  WorkMeter& meter;
  StepSink<kCapacity>& steps;

  // Sums and leftovers score 0.4 more for each part, so they climb beside the subsets.
  void FindSumsWithParts(int parts) const {
    FindInniesAndOuties(board, pruner, parts + 2, /*from_one_house=*/true, steps);
    FindInniesAndOuties(board, pruner, parts + 1, /*from_one_house=*/false, steps);
    FindLeftovers(board, std::min(parts, 3) + 1, steps);
    if (has_clues() && parts <= 3) FindHouseSums(board, parts + 2, steps);
  }

  bool has_clues() const { return board.layout().clues() != nullptr; }

  // Calls the finders, if there are clues for them.
  template <typename... Finders>
  void WithClues(Finders... finders) const {
    if (has_clues()) (finders(board, steps), ...);
  }

  // A clash is dear to find, so it waits until nothing as easy will do.
  void FindClashes(int rounds) const {
    if (has_clues() && !steps.is_satisfied()) FindClueClashes(board, rounds, meter, steps);
  }
};

template <Capacity kCapacity>
struct TechniqueRow {
  v1::Technique technique;
  int tenths;  // the rating of its easiest form
  Tier tier;
  std::string_view title;
  // Finds this technique, and those without a finder that follow it.
  void (*find)(const FinderCall<kCapacity>&) = nullptr;
};

// In the order in which they are tried. The ratings are Sudoku Explainer's, but for cages, clues
// and leftovers, which are Nonet's own. The scale does not know the named patterns; a puzzle that
// needs one has come at least to aligned pairs.
template <Capacity kCapacity>
constexpr auto TechniqueTable() {
  using enum v1::Technique;
  using enum Tier;
  using Call = const FinderCall<kCapacity>&;
  constexpr auto kTurbots = [](Call c) { FindTurbots(c.board, c.technique, c.steps); };
  constexpr auto kFinnedFish = [](Call c) {
    FindFinnedFish(c.board, c.technique, c.meter, c.steps);
  };
  constexpr auto kAlternating = [](Call c) {
    FindAlternatingChains(c.board, c.technique, c.meter, c.steps);
  };
  constexpr auto kComplexFish = [](Call c) {
    FindComplexFish(c.board, c.technique, c.meter, c.steps);
  };
  constexpr auto kBranching = [](Call c) {
    c.chains.FindBranching(c.board, c.technique, c.meter, c.steps);
  };
  return std::to_array<TechniqueRow<kCapacity>>({
      {TECHNIQUE_FULL_HOUSE, 10, kBasic, "full house",
       [](Call c) {
         FindHiddenSingles(c.board, c.steps);
         FindCageCombinations(c.board, c.pruner, c.steps);
         c.WithClues(FindClueDigits<kCapacity>, FindCluePartners<kCapacity>,
                     FindClueRanges<kCapacity>);
       }},
      {TECHNIQUE_CLUE_DIGITS, 10, kBasic, "digits that a clue allows"},
      {TECHNIQUE_FULL_CAGE, 10, kBasic, "last cell of a cage"},
      {TECHNIQUE_HIDDEN_SINGLE, 12, kBasic, "hidden single"},
      {TECHNIQUE_CAGE_COMBINATIONS, 12, kBasic, "cage combinations"},
      {TECHNIQUE_CLUE_SINGLE, 12, kBasic, "single by a clue"},
      {TECHNIQUE_CLUE_PARTNERS, 12, kBasic, "partners"},
      {TECHNIQUE_CLUE_RANGE, 12, kBasic, "least and most"},
      {TECHNIQUE_SINGLE_INNIE_OUTIE, 15, kBasic, "single innie or outie",
       [](Call c) {
         FindInniesAndOuties(c.board, c.pruner, 1, /*from_one_house=*/true, c.steps);
         c.WithClues(FindClueCombinations<kCapacity>);
       }},
      {TECHNIQUE_CLUE_COMBINATIONS, 15, kBasic, "clue combinations"},
      {TECHNIQUE_DIRECT_POINTING, 17, kBasic, "direct pointing",
       [](Call c) { FindDirectLockedCandidates(c.board, c.steps); }},
      {TECHNIQUE_DIRECT_CLAIMING, 19, kBasic, "direct claiming"},
      {TECHNIQUE_DIRECT_HIDDEN_PAIR, 20, kBasic, "direct hidden pair",
       [](Call c) { FindDirectHiddenSubsets(c.board, 2, c.steps); }},
      {TECHNIQUE_NAKED_SINGLE, 23, kBasic, "naked single",
       [](Call c) { FindNakedSingles(c.board, c.steps); }},
      {TECHNIQUE_DIRECT_HIDDEN_TRIPLE, 25, kBasic, "direct hidden triple",
       [](Call c) { FindDirectHiddenSubsets(c.board, 3, c.steps); }},
      {TECHNIQUE_POINTING, 26, kBasic, "pointing",
       [](Call c) {
         FindLockedCandidates(c.board, c.steps);
         FindCageLocks(c.board, c.pruner, c.steps);
         c.WithClues(FindClueLocks<kCapacity>, FindCluePointing<kCapacity>);
       }},
      {TECHNIQUE_CAGE_LOCK, 26, kBasic, "digit locked in a cage"},
      {TECHNIQUE_CLUE_LOCK, 26, kBasic, "digit locked in a clue"},
      {TECHNIQUE_CLUE_POINTING, 26, kBasic, "pointing through a clue"},
      {TECHNIQUE_CLAIMING, 28, kBasic, "claiming"},
      {TECHNIQUE_INNIES_OUTIES, 28, kBasic, "innies and outies",
       [](Call c) {
         FindCageArrangements(c.board, c.pruner, c.steps);
         c.WithClues(FindClueArrangements<kCapacity>);
         c.FindSumsWithParts(0);
       }},
      {TECHNIQUE_CAGE_ARRANGEMENTS, 28, kBasic, "cage arrangements"},
      {TECHNIQUE_LAW_OF_LEFTOVERS, 28, kBasic, "law of leftovers"},
      {TECHNIQUE_CLUE_ARRANGEMENTS, 28, kBasic, "clue arrangements"},
      {TECHNIQUE_HOUSE_SUM, 28, kBasic, "sum over a house"},
      {TECHNIQUE_NAKED_PAIR, 30, kBasic, "naked pair",
       [](Call c) { FindNakedSubsets(c.board, 2, c.steps); }},
      {TECHNIQUE_X_WING, 32, kBasic, "X-Wing",
       [](Call c) {
         FindFish(c.board, 2, c.steps);
         c.FindSumsWithParts(1);
         c.WithClues(FindClassCounts<kCapacity>);
       }},
      {TECHNIQUE_CLASS_COUNT, 32, kBasic, "count of high, low, odd or even"},
      {TECHNIQUE_HIDDEN_PAIR, 34, kBasic, "hidden pair",
       [](Call c) {
         FindHiddenSubsets(c.board, 2, c.steps);
         c.FindClashes(1);
       }},
      {TECHNIQUE_CLUE_CLASH, 34, kBasic, "clash with a clue"},
      {TECHNIQUE_NAKED_TRIPLE, 36, kBasic, "naked triple",
       [](Call c) {
         FindNakedSubsets(c.board, 3, c.steps);
         c.FindSumsWithParts(2);
       }},
      {TECHNIQUE_SWORDFISH, 38, kBasic, "Swordfish",
       [](Call c) {
         FindFish(c.board, 3, c.steps);
         c.FindClashes(2);
       }},
      {TECHNIQUE_HIDDEN_TRIPLE, 40, kBasic, "hidden triple",
       [](Call c) {
         FindHiddenSubsets(c.board, 3, c.steps);
         c.FindSumsWithParts(3);
       }},
      {TECHNIQUE_XY_WING, 42, kBasic, "XY-Wing",
       [](Call c) {
         FindWings(c.board, 2, c.steps);
         c.FindClashes(kMostClashRounds);
       }},
      {TECHNIQUE_XYZ_WING, 44, kBasic, "XYZ-Wing",
       [](Call c) {
         FindWings(c.board, 3, c.steps);
         c.FindSumsWithParts(4);
       }},
      {TECHNIQUE_UNIQUE_RECTANGLE, 45, kBasic, "unique rectangle",
       [](Call c) { FindUniqueLoops(c.board, c.meter, c.steps); }},
      {TECHNIQUE_UNIQUE_LOOP, 45, kBasic, "unique loop"},
      {TECHNIQUE_NAKED_QUAD, 50, kBasic, "naked quad",
       [](Call c) { FindNakedSubsets(c.board, 4, c.steps); }},
      {TECHNIQUE_JELLYFISH, 52, kBasic, "Jellyfish", [](Call c) { FindFish(c.board, 4, c.steps); }},
      {TECHNIQUE_HIDDEN_QUAD, 54, kBasic, "hidden quad",
       [](Call c) { FindHiddenSubsets(c.board, 4, c.steps); }},
      {TECHNIQUE_BUG, 56, kBasic, "bivalue universal grave",
       [](Call c) { FindBugs(c.board, c.steps); }},

      {TECHNIQUE_REMOTE_PAIRS, 62, kNamedPattern, "Remote Pairs", kAlternating},
      {TECHNIQUE_HIDDEN_RECTANGLE, 62, kNamedPattern, "hidden rectangle",
       [](Call c) { FindHiddenRectangles(c.board, c.steps); }},
      {TECHNIQUE_AVOIDABLE_RECTANGLE, 62, kNamedPattern, "avoidable rectangle",
       [](Call c) { FindAvoidableRectangles(c.board, c.steps); }},
      {TECHNIQUE_SKYSCRAPER, 62, kNamedPattern, "Skyscraper", kTurbots},
      {TECHNIQUE_TWO_STRING_KITE, 62, kNamedPattern, "2-String Kite", kTurbots},
      {TECHNIQUE_TURBOT_FISH, 62, kNamedPattern, "Turbot Fish", kTurbots},
      {TECHNIQUE_FINNED_X_WING, 62, kNamedPattern, "finned X-Wing", kFinnedFish},
      {TECHNIQUE_SASHIMI_X_WING, 62, kNamedPattern, "sashimi X-Wing", kFinnedFish},
      {TECHNIQUE_EMPTY_RECTANGLE, 62, kNamedPattern, "Empty Rectangle",
       [](Call c) { FindEmptyRectangles(c.board, c.steps); }},
      {TECHNIQUE_W_WING, 62, kNamedPattern, "W-Wing", [](Call c) { FindWWings(c.board, c.steps); }},
      {TECHNIQUE_COLOURING, 62, kNamedPattern, "colouring",
       [](Call c) { FindColourings(c.board, c.steps); }},
      {TECHNIQUE_FINNED_SWORDFISH, 62, kNamedPattern, "finned Swordfish", kFinnedFish},
      {TECHNIQUE_SASHIMI_SWORDFISH, 62, kNamedPattern, "sashimi Swordfish", kFinnedFish},
      {TECHNIQUE_FINNED_JELLYFISH, 62, kNamedPattern, "finned Jellyfish", kFinnedFish},
      {TECHNIQUE_SASHIMI_JELLYFISH, 62, kNamedPattern, "sashimi Jellyfish", kFinnedFish},
      {TECHNIQUE_X_CHAIN, 62, kNamedPattern, "X-Chain", kAlternating},
      {TECHNIQUE_XY_CHAIN, 62, kNamedPattern, "XY-Chain", kAlternating},
      {TECHNIQUE_SUE_DE_COQ, 62, kNamedPattern, "Sue de Coq",
       [](Call c) { FindSueDeCoqs(c.board, c.meter, c.steps); }},
      {TECHNIQUE_ALS_XZ, 62, kNamedPattern, "ALS-XZ",
       [](Call c) { FindAlsXz(c.board, c.meter, c.steps); }},
      {TECHNIQUE_AIC, 62, kNamedPattern, "alternating inference chain", kAlternating},
      {TECHNIQUE_GROUPED_AIC, 62, kNamedPattern, "grouped alternating inference chain",
       kAlternating},
      {TECHNIQUE_ALS_XY_WING, 62, kNamedPattern, "ALS-XY-Wing",
       [](Call c) { FindAlsXyWings(c.board, c.meter, c.steps); }},
      {TECHNIQUE_DEATH_BLOSSOM, 62, kNamedPattern, "Death Blossom",
       [](Call c) { FindDeathBlossoms(c.board, c.meter, c.steps); }},

      {TECHNIQUE_FRANKEN_FISH, 62, kNamedPattern, "Franken fish", kComplexFish},
      {TECHNIQUE_ALS_CHAIN, 62, kNamedPattern, "chain with almost locked sets", kAlternating},
      {TECHNIQUE_MUTANT_FISH, 62, kNamedPattern, "mutant fish", kComplexFish},
      {TECHNIQUE_ALIGNED_PAIR_EXCLUSION, 62, kExclusion, "aligned pair exclusion",
       [](Call c) { FindAlignedExclusions(c.board, 2, c.meter, c.steps); }},
      {TECHNIQUE_X_CYCLE, 65, kChain, "X-cycle",
       [](Call c) { c.chains.FindSimple(c.board, c.meter, c.steps); }},
      {TECHNIQUE_Y_CYCLE, 65, kChain, "Y-cycle"},
      {TECHNIQUE_FORCING_X_CHAIN, 66, kChain, "forcing X-chain"},
      {TECHNIQUE_MIXED_CYCLE, 70, kChain, "mixed cycle"},
      {TECHNIQUE_FORCING_CHAIN, 70, kChain, "forcing chain"},
      {TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, 75, kExclusion, "aligned triple exclusion",
       [](Call c) { FindAlignedExclusions(c.board, 3, c.meter, c.steps); }},
      {TECHNIQUE_NISHIO, 75, kChain, "Nishio", kBranching},
      {TECHNIQUE_CELL_FORCING_CHAINS, 80, kChain, "cell forcing chains", kBranching},
      {TECHNIQUE_REGION_FORCING_CHAINS, 80, kChain, "region forcing chains"},
      {TECHNIQUE_DYNAMIC_CHAINS, 85, kChain, "dynamic forcing chains", kBranching},
      {TECHNIQUE_DYNAMIC_CHAINS_PLUS, 90, kChain, "dynamic chains with pairs and locked candidates",
       kBranching},
      {TECHNIQUE_NESTED_CHAINS, 95, kChain, "nested forcing chains", kBranching},
      {TECHNIQUE_NESTED_MULTIPLE_CHAINS, 100, kChain, "nested multiple forcing chains", kBranching},
      {TECHNIQUE_NESTED_DYNAMIC_CHAINS, 105, kChain, "nested dynamic forcing chains", kBranching},
      {TECHNIQUE_DOUBLY_NESTED_CHAINS, 110, kChain, "doubly nested forcing chains", kBranching},

      {TECHNIQUE_GUESS, 75, kLastResort, "guess and refutation"},
  });
}

}  // namespace nonet

#endif  // NONET_GRADER_RATING_TECHNIQUES_H_
