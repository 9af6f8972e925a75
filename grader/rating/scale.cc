#include "grader/rating/scale.h"

#include <array>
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
};

constexpr auto kByTechnique = [] {
  std::array<Entry, v1::Technique_ARRAYSIZE> table{};
  for (const Entry& entry : kEntries) table[entry.technique] = entry;
  return table;
}();
static_assert(std::size(kEntries) + 1 == kByTechnique.size(), "every technique needs an entry");

}  // namespace

Rating RatingOf(const Method& method) {
  int tenths = kByTechnique[method.technique].tenths;
  if (method.technique == v1::TECHNIQUE_HIDDEN_SINGLE && !method.in_region) tenths += 3;
  return {tenths};
}

v1::Level LevelOf(Rating rating) {
  if (rating <= Rating{15}) return v1::LEVEL_EASY;
  if (rating <= Rating{28}) return v1::LEVEL_MODERATE;
  if (rating <= Rating{44}) return v1::LEVEL_HARD;
  if (rating <= Rating{74}) return v1::LEVEL_VERY_HARD;
  return v1::LEVEL_EVIL;
}

std::string_view TechniqueTitle(v1::Technique technique) {
  return v1::Technique_IsValid(technique) ? kByTechnique[technique].title : "";
}

}  // namespace nonet
