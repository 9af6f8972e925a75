#include "grader/rating/scale.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "grader/board/step.h"
#include "proto/puzzle.pb.h"

namespace nonet {
namespace {

struct Entry {
  v1::Technique technique;
  int tenths;  // of its easiest form
  std::string_view title;
};

constexpr Entry kEntries[] = {
    {v1::TECHNIQUE_FULL_HOUSE, 10, "full house"},
    {v1::TECHNIQUE_HIDDEN_SINGLE, 12, "hidden single"},
    {v1::TECHNIQUE_DIRECT_POINTING, 17, "direct pointing"},
    {v1::TECHNIQUE_DIRECT_CLAIMING, 19, "direct claiming"},
    {v1::TECHNIQUE_DIRECT_HIDDEN_PAIR, 20, "direct hidden pair"},
    {v1::TECHNIQUE_NAKED_SINGLE, 23, "naked single"},
    {v1::TECHNIQUE_DIRECT_HIDDEN_TRIPLE, 25, "direct hidden triple"},
    {v1::TECHNIQUE_POINTING, 26, "pointing"},
    {v1::TECHNIQUE_CLAIMING, 28, "claiming"},
    {v1::TECHNIQUE_NAKED_PAIR, 30, "naked pair"},
    {v1::TECHNIQUE_X_WING, 32, "X-Wing"},
    {v1::TECHNIQUE_HIDDEN_PAIR, 34, "hidden pair"},
    {v1::TECHNIQUE_NAKED_TRIPLE, 36, "naked triple"},
    {v1::TECHNIQUE_SWORDFISH, 38, "Swordfish"},
    {v1::TECHNIQUE_HIDDEN_TRIPLE, 40, "hidden triple"},
    {v1::TECHNIQUE_XY_WING, 42, "XY-Wing"},
    {v1::TECHNIQUE_XYZ_WING, 44, "XYZ-Wing"},
    {v1::TECHNIQUE_UNIQUE_RECTANGLE, 45, "unique rectangle"},
    {v1::TECHNIQUE_UNIQUE_LOOP, 45, "unique loop"},
    {v1::TECHNIQUE_NAKED_QUAD, 50, "naked quad"},
    {v1::TECHNIQUE_JELLYFISH, 52, "Jellyfish"},
    {v1::TECHNIQUE_HIDDEN_QUAD, 54, "hidden quad"},
    {v1::TECHNIQUE_BUG, 56, "bivalue universal grave"},
    {v1::TECHNIQUE_ALIGNED_PAIR_EXCLUSION, 62, "aligned pair exclusion"},
    {v1::TECHNIQUE_X_CYCLE, 65, "X-cycle"},
    {v1::TECHNIQUE_Y_CYCLE, 65, "Y-cycle"},
    {v1::TECHNIQUE_FORCING_X_CHAIN, 66, "forcing X-chain"},
    {v1::TECHNIQUE_MIXED_CYCLE, 70, "mixed cycle"},
    {v1::TECHNIQUE_FORCING_CHAIN, 70, "forcing chain"},
    {v1::TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION, 75, "aligned triple exclusion"},
    {v1::TECHNIQUE_NISHIO, 75, "Nishio"},
    {v1::TECHNIQUE_CELL_FORCING_CHAINS, 80, "cell forcing chains"},
    {v1::TECHNIQUE_REGION_FORCING_CHAINS, 80, "region forcing chains"},
    {v1::TECHNIQUE_DYNAMIC_CHAINS, 85, "dynamic forcing chains"},
    {v1::TECHNIQUE_DYNAMIC_CHAINS_PLUS, 90, "dynamic chains with pairs and locked candidates"},
    {v1::TECHNIQUE_NESTED_CHAINS, 95, "nested forcing chains"},
    {v1::TECHNIQUE_NESTED_MULTIPLE_CHAINS, 100, "nested multiple forcing chains"},
    {v1::TECHNIQUE_NESTED_DYNAMIC_CHAINS, 105, "nested dynamic forcing chains"},
    {v1::TECHNIQUE_DOUBLY_NESTED_CHAINS, 110, "doubly nested forcing chains"},

    // These places are Nonet's own.
    {v1::TECHNIQUE_FULL_CAGE, 10, "last cell of a cage"},
    {v1::TECHNIQUE_CAGE_COMBINATIONS, 12, "cage combinations"},
    {v1::TECHNIQUE_SINGLE_INNIE_OUTIE, 15, "single innie or outie"},
    {v1::TECHNIQUE_CAGE_LOCK, 26, "digit locked in a cage"},
    {v1::TECHNIQUE_CAGE_ARRANGEMENTS, 28, "cage arrangements"},
    {v1::TECHNIQUE_INNIES_OUTIES, 28, "innies and outies"},
    {v1::TECHNIQUE_LAW_OF_LEFTOVERS, 28, "law of leftovers"},
};

// The scale does not know these. A puzzle that needs one has come at least to aligned pairs.
constexpr int kNamed = kBelowNamedPatterns.tenths + 1;
constexpr Entry kNamedPatterns[] = {
    {v1::TECHNIQUE_REMOTE_PAIRS, kNamed, "Remote Pairs"},
    {v1::TECHNIQUE_HIDDEN_RECTANGLE, kNamed, "hidden rectangle"},
    {v1::TECHNIQUE_AVOIDABLE_RECTANGLE, kNamed, "avoidable rectangle"},
    {v1::TECHNIQUE_SKYSCRAPER, kNamed, "Skyscraper"},
    {v1::TECHNIQUE_TWO_STRING_KITE, kNamed, "2-String Kite"},
    {v1::TECHNIQUE_TURBOT_FISH, kNamed, "Turbot Fish"},
    {v1::TECHNIQUE_FINNED_X_WING, kNamed, "finned X-Wing"},
    {v1::TECHNIQUE_SASHIMI_X_WING, kNamed, "sashimi X-Wing"},
    {v1::TECHNIQUE_EMPTY_RECTANGLE, kNamed, "Empty Rectangle"},
    {v1::TECHNIQUE_W_WING, kNamed, "W-Wing"},
    {v1::TECHNIQUE_COLOURING, kNamed, "colouring"},
    {v1::TECHNIQUE_FINNED_SWORDFISH, kNamed, "finned Swordfish"},
    {v1::TECHNIQUE_SASHIMI_SWORDFISH, kNamed, "sashimi Swordfish"},
    {v1::TECHNIQUE_FINNED_JELLYFISH, kNamed, "finned Jellyfish"},
    {v1::TECHNIQUE_SASHIMI_JELLYFISH, kNamed, "sashimi Jellyfish"},
    {v1::TECHNIQUE_X_CHAIN, kNamed, "X-Chain"},
    {v1::TECHNIQUE_XY_CHAIN, kNamed, "XY-Chain"},
    {v1::TECHNIQUE_SUE_DE_COQ, kNamed, "Sue de Coq"},
    {v1::TECHNIQUE_ALS_XZ, kNamed, "ALS-XZ"},
    {v1::TECHNIQUE_AIC, kNamed, "alternating inference chain"},
    {v1::TECHNIQUE_GROUPED_AIC, kNamed, "grouped alternating inference chain"},
    {v1::TECHNIQUE_ALS_XY_WING, kNamed, "ALS-XY-Wing"},
    {v1::TECHNIQUE_DEATH_BLOSSOM, kNamed, "Death Blossom"},
};

constexpr Entry kGuess = {v1::TECHNIQUE_GUESS, 75, "guess and refutation"};

constexpr auto kByTechnique = [] {
  std::array<Entry, v1::Technique_ARRAYSIZE> table{};
  for (const Entry& entry : kEntries) table[entry.technique] = entry;
  for (const Entry& entry : kNamedPatterns) table[entry.technique] = entry;
  table[kGuess.technique] = kGuess;
  return table;
}();
static_assert(std::size(kEntries) + std::size(kNamedPatterns) + 2 == kByTechnique.size(),
              "every technique needs an entry");

// The longest chain that adds no more than `tenths`: 6, 8, 10, 14, 18, 26, 34, ...
int LongestChainAdding(int tenths) {
  constexpr int kMostTenths = 40;
  tenths = std::min(tenths, kMostTenths);
  return 2 + ((tenths % 2 == 0 ? 4 : 6) << tenths / 2);
}

// The harder forms of a technique: how many there are, and how far apart they score.
struct Forms {
  int count = 0;
  int step = 1;
};

Forms HarderFormsOf(v1::Technique technique) {
  switch (technique) {
    case v1::TECHNIQUE_HIDDEN_SINGLE:
      return {.count = 1, .step = 3};
    case v1::TECHNIQUE_INNIES_OUTIES:
    case v1::TECHNIQUE_LAW_OF_LEFTOVERS:
      return {.count = 4, .step = 4};
    case v1::TECHNIQUE_UNIQUE_RECTANGLE:
    case v1::TECHNIQUE_UNIQUE_LOOP:
      return {.count = 8};
    case v1::TECHNIQUE_BUG:
      return {.count = 5};
    case v1::TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION:
      return {};
    default:
      return {.count = kByTechnique[technique].tenths >= kByTechnique[v1::TECHNIQUE_X_CYCLE].tenths
                           ? 10
                           : 0};
  }
}

int LoopSurcharge(int cells) { return cells >= 10 ? 5 : (cells - 4) / 2; }

}  // namespace

Rating RatingOf(const Method& method) {
  int tenths =
      kByTechnique[method.technique].tenths + method.extra_cells + 4 * method.further_parts;
  if (method.technique == v1::TECHNIQUE_HIDDEN_SINGLE && !method.in_region) tenths += 3;
  if (method.technique == v1::TECHNIQUE_UNIQUE_LOOP) tenths += LoopSurcharge(method.loop_cells);
  int for_length = 0;
  while (method.chain_length > LongestChainAdding(for_length)) ++for_length;
  return {tenths + for_length};
}

int LongestChainWithin(v1::Technique technique, Rating rating) {
  const int spare = rating.tenths - kByTechnique[technique].tenths;
  return spare < 0 ? 0 : LongestChainAdding(spare);
}

Rating HighestRatingOf(v1::Technique technique) {
  // The scale's chains say the same, though the wider patterns take it forcing chains.
  if (const std::optional<int> rank = RankOfNamedPattern(technique))
    return {rank < RankOfNamedPattern(v1::TECHNIQUE_SUE_DE_COQ) ? 74 : 84};
  const Forms forms = HarderFormsOf(technique);
  return {kByTechnique[technique].tenths + forms.count * forms.step};
}

bool ScaleHasRatingIn(Rating lowest, Rating highest) {
  return std::ranges::any_of(kEntries, [&](const Entry& entry) {
    const int step = HarderFormsOf(entry.technique).step;
    Rating rating = {entry.tenths};
    while (rating < lowest) rating.tenths += step;
    return rating <= std::min(highest, HighestRatingOf(entry.technique));
  });
}

Rating HighestRatingOf(v1::Level level) {
  constexpr Rating kByLevel[] = {{0}, {15}, {28}, {44}, {74}, kNoCeiling};
  return kByLevel[level];
}

v1::Level LevelOf(Rating rating) {
  for (const v1::Level level :
       {v1::LEVEL_EASY, v1::LEVEL_MODERATE, v1::LEVEL_HARD, v1::LEVEL_VERY_HARD}) {
    if (rating <= HighestRatingOf(level)) return level;
  }
  return v1::LEVEL_EVIL;
}

std::span<const v1::Technique> NamedPatterns() {
  static constexpr auto kTechniques = [] {
    std::array<v1::Technique, std::size(kNamedPatterns)> techniques{};
    std::ranges::transform(kNamedPatterns, techniques.begin(), &Entry::technique);
    return techniques;
  }();
  return kTechniques;
}

std::optional<int> RankOfNamedPattern(v1::Technique technique) {
  const auto* const entry = std::ranges::find(kNamedPatterns, technique, &Entry::technique);
  if (entry == std::end(kNamedPatterns)) return std::nullopt;
  return static_cast<int>(entry - std::begin(kNamedPatterns));
}

std::string_view TechniqueTitle(v1::Technique technique) {
  return v1::Technique_IsValid(technique) ? kByTechnique[technique].title : "";
}

}  // namespace nonet
