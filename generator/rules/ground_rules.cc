#include "generator/rules/ground_rules.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/rules/layouts.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

constexpr std::pair<v1::Variant, v1::Rule> kFlagsOfVariants[] = {
    {v1::VARIANT_X, v1::RULE_MAIN_DIAGONAL},     {v1::VARIANT_X, v1::RULE_ANTI_DIAGONAL},
    {v1::VARIANT_WINDOKU, v1::RULE_WINDOWS},     {v1::VARIANT_ANTI_KNIGHT, v1::RULE_ANTI_KNIGHT},
    {v1::VARIANT_ANTI_KING, v1::RULE_ANTI_KING},
};

constexpr std::pair<v1::Variant, std::string_view> kLayoutsOfVariants[] = {
    {v1::VARIANT_SAMURAI, "Samurai"},     {v1::VARIANT_TWIN, "Twin"},
    {v1::VARIANT_BUTTERFLY, "Butterfly"}, {v1::VARIANT_FLOWER, "Flower"},
    {v1::VARIANT_SOHEI, "Sohei"},         {v1::VARIANT_WINDMILL, "Windmill"},
};

constexpr std::pair<v1::Variant, std::string_view> kOnlyForOneGrid[] = {
    {v1::VARIANT_JIGSAW, "jigsaw regions, since grids share whole boxes"},
    {v1::VARIANT_INDEXING, "indexing, since a shared cell is in two columns"},
    {v1::VARIANT_LITTLE_KILLER, "little killers, since a diagonal runs on into other grids"},
    {v1::VARIANT_SANDWICH, "sandwiches, since some lines end inside other grids"},
    {v1::VARIANT_X_SUMS, "X-sums, since some lines end inside other grids"},
    {v1::VARIANT_SKYSCRAPER, "skyscrapers, since some lines end inside other grids"},
};

absl::Status SetLayout(std::span<const v1::Variant> variants, Rules& rules) {
  const std::vector<GridLayout> layouts = KnownLayouts();
  for (const auto& [variant, name] : kLayoutsOfVariants) {
    if (std::ranges::count(variants, variant) == 0) continue;
    if (!rules.grids.empty())
      return absl::InvalidArgumentError("a puzzle can have only one layout of grids");
    if (rules.size != kClassicSize)
      return absl::InvalidArgumentError(absl::StrCat("a ", name, " is made of 9x9 grids"));
    for (const auto& [other, what] : kOnlyForOneGrid) {
      if (std::ranges::count(variants, other) > 0)
        return absl::InvalidArgumentError(absl::StrCat("a ", name, " cannot have ", what));
    }
    rules.grids = std::ranges::find(layouts, name, &GridLayout::name)->corners;
  }
  return absl::OkStatus();
}

// The first and last columns and any middle one: at 9x9, the usual 1, 5 and 9.
void AddIndexers(Rules& rules) {
  v1::ColumnIndexer& indexer = *rules.AddConstraint().mutable_column_indexer();
  for (int cell = 0; cell < rules.size * rules.size; ++cell) {
    const int column = cell % rules.size;
    if (column == 0 || column == rules.size - 1 || 2 * column == rules.size - 1)
      indexer.add_cells(cell);
  }
}

}  // namespace

absl::StatusOr<Rules> GroundRulesOf(int size, std::span<const v1::Variant> variants) {
  const auto has = [&](v1::Variant variant) { return std::ranges::count(variants, variant) > 0; };
  if (has(v1::VARIANT_DISJOINT) && has(v1::VARIANT_JIGSAW))
    return absl::InvalidArgumentError(
        "disjoint groups go by the places in boxes, which a jigsaw does not have");

  Rules rules = {.size = size};
  NONET_RETURN_IF_ERROR(SetLayout(variants, rules));
  for (const auto& [variant, flag] : kFlagsOfVariants) {
    if (has(variant)) rules.clues.emplace_back(flag);
  }
  if (has(v1::VARIANT_NON_CONSECUTIVE)) rules.AddConstraint().mutable_non_consecutive();
  if (has(v1::VARIANT_DISJOINT)) rules.AddConstraint().mutable_disjoint_groups();
  if (has(v1::VARIANT_INDEXING)) AddIndexers(rules);
  return rules;
}

}  // namespace nonet
