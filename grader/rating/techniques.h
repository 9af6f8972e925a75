// What each technique is called, what it scores, and what a puzzle must have for it to apply.

#ifndef NONET_GRADER_RATING_TECHNIQUES_H_
#define NONET_GRADER_RATING_TECHNIQUES_H_

#include <array>
#include <string_view>

#include "grader/board/requirement.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"

namespace nonet {

struct TechniqueRow {
  v1::Technique technique;
  int tenths;  // the rating of its easiest form
  Tier tier;
  std::string_view title;
  Requirement requirement = Requirement::kNone;
};

// The ratings are Sudoku Explainer's, but for cages, clues and leftovers, which are Nonet's own.
// The scale does not know the named patterns; a puzzle that needs one has come at least to aligned
// pairs.
inline constexpr auto kTechniques = [] {
  using enum v1::Technique;
  using enum Tier;
  using enum Requirement;
  return std::to_array<TechniqueRow>({
      {TECHNIQUE_FULL_HOUSE, 10, kBasic, "full house"},
      {TECHNIQUE_CLUE_DIGITS, 10, kBasic, "digits that a clue allows", kOtherClues},
      {TECHNIQUE_FULL_CAGE, 10, kBasic, "last cell of a cage", kCages},
      {TECHNIQUE_HIDDEN_SINGLE, 12, kBasic, "hidden single"},
      {TECHNIQUE_CAGE_COMBINATIONS, 12, kBasic, "cage combinations", kCages},
      {TECHNIQUE_CLUE_SINGLE, 12, kBasic, "single by a clue", kOtherClues},
      {TECHNIQUE_CLUE_PARTNERS, 12, kBasic, "partners", kOtherClues},
      {TECHNIQUE_CLUE_RANGE, 12, kBasic, "least and most", kOtherClues},
      {TECHNIQUE_SINGLE_INNIE_OUTIE, 15, kBasic, "single innie or outie", kCages},
      {TECHNIQUE_CLUE_COMBINATIONS, 15, kBasic, "clue combinations", kOtherClues},
      {TECHNIQUE_DIRECT_POINTING, 17, kBasic, "direct pointing"},
      {TECHNIQUE_DIRECT_CLAIMING, 19, kBasic, "direct claiming"},
      {TECHNIQUE_DIRECT_HIDDEN_PAIR, 20, kBasic, "direct hidden pair"},
      {TECHNIQUE_NAKED_SINGLE, 23, kBasic, "naked single"},
      {TECHNIQUE_DIRECT_HIDDEN_TRIPLE, 25, kBasic, "direct hidden triple"},
      {TECHNIQUE_POINTING, 26, kBasic, "pointing"},
      {TECHNIQUE_CAGE_LOCK, 26, kBasic, "digit locked in a cage", kCages},
      {TECHNIQUE_CLUE_LOCK, 26, kBasic, "digit locked in a clue", kOtherClues},
      {TECHNIQUE_CLUE_POINTING, 26, kBasic, "pointing through a clue", kOtherClues},
      {TECHNIQUE_CLAIMING, 28, kBasic, "claiming"},
      {TECHNIQUE_INNIES_OUTIES, 28, kBasic, "innies and outies", kCages},
      {TECHNIQUE_CAGE_ARRANGEMENTS, 28, kBasic, "cage arrangements", kCages},
      {TECHNIQUE_LAW_OF_LEFTOVERS, 28, kBasic, "law of leftovers", kIrregularRegions},
      {TECHNIQUE_CLUE_ARRANGEMENTS, 28, kBasic, "clue arrangements", kOtherClues},
      {TECHNIQUE_HOUSE_SUM, 28, kBasic, "sum over a house", kOtherClues},
      {TECHNIQUE_NAKED_PAIR, 30, kBasic, "naked pair"},
      {TECHNIQUE_X_WING, 32, kBasic, "X-Wing"},
      {TECHNIQUE_CLASS_COUNT, 32, kBasic, "count of high, low, odd or even", kOtherClues},
      {TECHNIQUE_HIDDEN_PAIR, 34, kBasic, "hidden pair"},
      {TECHNIQUE_CLUE_CLASH, 34, kBasic, "clash with a clue", kOtherClues},
      {TECHNIQUE_NAKED_TRIPLE, 36, kBasic, "naked triple"},
      {TECHNIQUE_SWORDFISH, 38, kBasic, "Swordfish"},
      {TECHNIQUE_HIDDEN_TRIPLE, 40, kBasic, "hidden triple"},
      {TECHNIQUE_XY_WING, 42, kBasic, "XY-Wing"},
      {TECHNIQUE_XYZ_WING, 44, kBasic, "XYZ-Wing"},
      {TECHNIQUE_UNIQUE_RECTANGLE, 45, kBasic, "unique rectangle", kUniqueness},
      {TECHNIQUE_UNIQUE_LOOP, 45, kBasic, "unique loop", kUniqueness},
      {TECHNIQUE_NAKED_QUAD, 50, kBasic, "naked quad"},
      {TECHNIQUE_JELLYFISH, 52, kBasic, "Jellyfish"},
      {TECHNIQUE_HIDDEN_QUAD, 54, kBasic, "hidden quad"},
      {TECHNIQUE_BUG, 56, kBasic, "bivalue universal grave", kUniqueness},
      {TECHNIQUE_REMOTE_PAIRS, 62, kNamedPattern, "Remote Pairs"},
      {TECHNIQUE_HIDDEN_RECTANGLE, 62, kNamedPattern, "hidden rectangle", kUniqueness},
      {TECHNIQUE_AVOIDABLE_RECTANGLE, 62, kNamedPattern, "avoidable rectangle", kUniqueness},
      {TECHNIQUE_SKYSCRAPER, 62, kNamedPattern, "Skyscraper"},
      {TECHNIQUE_TWO_STRING_KITE, 62, kNamedPattern, "2-String Kite"},
      {TECHNIQUE_TURBOT_FISH, 62, kNamedPattern, "Turbot Fish"},
      {TECHNIQUE_FINNED_X_WING, 62, kNamedPattern, "finned X-Wing"},
      {TECHNIQUE_SASHIMI_X_WING, 62, kNamedPattern, "sashimi X-Wing"},
      {TECHNIQUE_EMPTY_RECTANGLE, 62, kNamedPattern, "Empty Rectangle"},
      {TECHNIQUE_W_WING, 62, kNamedPattern, "W-Wing"},
      {TECHNIQUE_COLOURING, 62, kNamedPattern, "colouring"},
      {TECHNIQUE_FINNED_SWORDFISH, 62, kNamedPattern, "finned Swordfish"},
      {TECHNIQUE_SASHIMI_SWORDFISH, 62, kNamedPattern, "sashimi Swordfish"},
      {TECHNIQUE_FINNED_JELLYFISH, 62, kNamedPattern, "finned Jellyfish"},
      {TECHNIQUE_SASHIMI_JELLYFISH, 62, kNamedPattern, "sashimi Jellyfish"},
      {TECHNIQUE_X_CHAIN, 62, kNamedPattern, "X-Chain"},
      {TECHNIQUE_XY_CHAIN, 62, kNamedPattern, "XY-Chain"},
      {TECHNIQUE_SUE_DE_COQ, 62, kNamedPattern, "Sue de Coq"},
      {TECHNIQUE_ALS_XZ, 62, kNamedPattern, "ALS-XZ"},
      {TECHNIQUE_AIC, 62, kNamedPattern, "alternating inference chain"},
      {TECHNIQUE_GROUPED_AIC, 62, kNamedPattern, "grouped alternating inference chain"},
      {TECHNIQUE_ALS_XY_WING, 62, kNamedPattern, "ALS-XY-Wing"},
      {TECHNIQUE_DEATH_BLOSSOM, 62, kNamedPattern, "Death Blossom"},
      {TECHNIQUE_FRANKEN_FISH, 62, kNamedPattern, "Franken fish"},
      {TECHNIQUE_ALS_CHAIN, 62, kNamedPattern, "chain with almost locked sets"},
      {TECHNIQUE_MUTANT_FISH, 62, kNamedPattern, "mutant fish"},
      {TECHNIQUE_ALIGNED_PAIR_EXCLUSION, 62, kExclusion, "aligned pair exclusion"},
      {TECHNIQUE_X_CYCLE, 65, kChain, "X-cycle"},
      {TECHNIQUE_Y_CYCLE, 65, kChain, "Y-cycle"},
      {TECHNIQUE_FORCING_X_CHAIN, 66, kChain, "forcing X-chain"},
      {TECHNIQUE_MIXED_CYCLE, 70, kChain, "mixed cycle"},
      {TECHNIQUE_FORCING_CHAIN, 70, kChain, "forcing chain"},
      {TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, 75, kExclusion, "aligned triple exclusion"},
      {TECHNIQUE_NISHIO, 75, kChain, "Nishio"},
      {TECHNIQUE_CELL_FORCING_CHAINS, 80, kChain, "cell forcing chains"},
      {TECHNIQUE_REGION_FORCING_CHAINS, 80, kChain, "region forcing chains"},
      {TECHNIQUE_DYNAMIC_CHAINS, 85, kChain, "dynamic forcing chains"},
      {TECHNIQUE_DYNAMIC_CHAINS_PLUS, 90, kChain,
       "dynamic chains with pairs and locked candidates"},
      {TECHNIQUE_NESTED_CHAINS, 95, kChain, "nested forcing chains"},
      {TECHNIQUE_NESTED_MULTIPLE_CHAINS, 100, kChain, "nested multiple forcing chains"},
      {TECHNIQUE_NESTED_DYNAMIC_CHAINS, 105, kChain, "nested dynamic forcing chains"},
      {TECHNIQUE_DOUBLY_NESTED_CHAINS, 110, kChain, "doubly nested forcing chains"},
      {TECHNIQUE_GUESS, 75, kLastResort, "guess and refutation"},
  });
}();

inline constexpr auto kRowOfTechnique = [] {
  std::array<TechniqueRow, v1::Technique_ARRAYSIZE> rows{};
  for (const TechniqueRow& row : kTechniques) rows[row.technique] = row;
  return rows;
}();
static_assert(kTechniques.size() + 1 == kRowOfTechnique.size(), "every technique needs a row");

}  // namespace nonet

#endif  // NONET_GRADER_RATING_TECHNIQUES_H_
