#include "generator/order/feasibility.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "generator/grids/symmetry.h"
#include "generator/order/aim.h"
#include "generator/order/recipe.h"
#include "generator/rules/clue_kinds.h"
#include "grader/board/requirement.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/general/general_engine.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"
#include "solver/search/engine.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

bool HasOnlyBoxes(const Recipe& recipe) {
  return !recipe.is_killer && !recipe.is_jigsaw && !recipe.is_composed &&
         recipe.rules.clues.empty();
}

absl::Status Impossible(std::string_view reason) { return absl::InvalidArgumentError(reason); }

// The recipe's rules, with rows in place of whatever regions it will get.
absl::StatusOr<std::shared_ptr<const Topology>> CompileOnRows(const Recipe& recipe) {
  Rules rules = recipe.rules;
  for (int cell = 0; cell < rules.size * rules.size && rules.grids.empty(); ++cell)
    rules.regions.push_back(cell / rules.size);
  return CompileRules(std::move(rules));
}

absl::Status CheckShape(const Recipe& recipe) {
  constexpr int kLargestJigsaw = 16;
  const int size = recipe.rules.size;
  if (recipe.is_jigsaw && size > kLargestJigsaw)
    return Impossible(absl::StrCat("a jigsaw can have a size of at most ", kLargestJigsaw));
  if (!recipe.is_jigsaw && !BoxShapeFor(size)) {
    return Impossible(absl::StrFormat("a %dx%d grid has no rectangular boxes%s", size, size,
                                      size <= kLargestJigsaw ? "; make it a jigsaw" : ""));
  }
  return CompileOnRows(recipe).status();
}

// Regions are reshaped from boxes, and keep whatever symmetry those have.
absl::Status CheckShapeSymmetry(const Recipe& recipe) {
  if (!recipe.is_jigsaw || recipe.shape_symmetry == v1::SYMMETRY_NONE) return absl::OkStatus();
  const std::optional<BoxShape> box = BoxShapeFor(recipe.rules.size);
  const bool swaps_lines = recipe.shape_symmetry == v1::SYMMETRY_ROTATE90 ||
                           recipe.shape_symmetry == v1::SYMMETRY_DIAGONAL;
  if (box && (!swaps_lines || box->height == box->width)) return absl::OkStatus();
  return Impossible(absl::StrCat("jigsaw regions with that symmetry need a size that has ",
                                 swaps_lines ? "square " : "", "boxes, such as 9"));
}

// A solver soon proves most such mixes impossible, where the fixed search would wander.
absl::Status CheckGroundRules(const Recipe& recipe) {
  constexpr uint64_t kBudget = 50'000;
  if (!recipe.is_composed || recipe.is_jigsaw || recipe.rules.clues.empty() ||
      recipe.rules.size > kClassicSize)
    return absl::OkStatus();
  const std::shared_ptr<const Topology> topology = CompileRules(recipe.rules).value();
  const Grid empty(topology->geometry());
  const Answer answer = GeneralEngine().AnswerOne(
      {.topology = topology.get(), .givens = &empty, .limit = 1, .budget = kBudget},
      {.threads = 1});
  if (answer.ending != Ending::kCountedAll || answer.solutions > 0) return absl::OkStatus();
  return Impossible(absl::StrFormat("no %dx%d grid can obey these rules together",
                                    recipe.rules.size, recipe.rules.size));
}

// For 4x4, 6x6 and 9x9 these are proved by exhaustive search. Elsewhere, two
// digits that are never given could be swapped.
int FewestClues(const Recipe& recipe) {
  const int size = recipe.rules.size;
  if (recipe.is_killer || recipe.is_composed) return 0;
  for (const auto& [known, clues] : {std::pair(4, 4), {6, 8}, {9, 17}}) {
    if (size == known && HasOnlyBoxes(recipe)) return clues;
  }
  return size - 1;
}

absl::Status CheckClues(const Recipe& recipe) {
  const int size = recipe.rules.size;
  const int fewest = FewestClues(recipe);
  if (recipe.max_clues < fewest) {
    return Impossible(absl::StrFormat(
        "no such %dx%d puzzle with fewer than %d clues has just one solution", size, size, fewest));
  }
  if (recipe.Has(v1::VARIANT_SUKAKU) && recipe.min_clues > 0)
    return Impossible(
        "a Sukaku has marks in place of givens, so it takes no number or pattern of them");
  if (recipe.pattern) return absl::OkStatus();
  std::vector<bool> is_reachable(recipe.cell_count + 1);
  is_reachable[0] = true;
  for (const Orbit& orbit : recipe.orbits) {
    for (int count = recipe.cell_count; count >= orbit.size(); --count)
      is_reachable[count] = is_reachable[count] || is_reachable[count - orbit.size()];
  }
  for (int count = std::max(fewest, recipe.min_clues); count <= recipe.max_clues; ++count) {
    if (is_reachable[count]) return absl::OkStatus();
  }
  return Impossible("this symmetry allows no such number of clues");
}

// Two lines of one band that have no clue could be swapped.
absl::Status CheckPattern(const Recipe& recipe) {
  if (!recipe.pattern || !HasOnlyBoxes(recipe)) return absl::OkStatus();
  const int size = recipe.rules.size;
  const BoxShape box = *BoxShapeFor(size);
  for (const bool is_row : {true, false}) {
    std::vector<bool> has_clue(size);
    for (const Cell cell : *recipe.pattern)
      has_clue[is_row ? cell.index() / size : cell.index() % size] = true;
    const int band = is_row ? box.height : box.width;
    for (int line = 0; line < size; ++line) {
      for (int other = line - line % band; other < line; ++other) {
        if (has_clue[line] || has_clue[other]) continue;
        return Impossible(
            absl::StrFormat("the pattern has no clue in %s %d and %d, which could then be swapped",
                            is_row ? "rows" : "columns", other + 1, line + 1));
      }
    }
  }
  return absl::OkStatus();
}

absl::Status CheckAim(const Recipe& recipe, const Aim& aim) {
  const int size = recipe.rules.size;
  if (size == kMinSize && HasOnlyBoxes(recipe) && aim.lowest > HighestRatingOf(v1::LEVEL_EASY)) {
    return Impossible("every 4x4 puzzle is easy: hidden singles always solve it");
  }
  // Beyond full houses, a solver needs a house with two empty cells in every direction.
  if (recipe.min_clues > recipe.cell_count - 4 &&
      aim.lowest > RatingOf({.technique = v1::TECHNIQUE_FULL_HOUSE})) {
    return Impossible("so many clues leave nothing but the last cells of houses to fill");
  }
  for (const v1::Technique technique : aim.required) {
    if (technique == v1::TECHNIQUE_GUESS)
      return Impossible("a guess is no technique; ask for the level evil");
    const Requirement requirement = RequirementOf(technique);
    const bool needs_cages = requirement == Requirement::kCages;
    const bool needs_regions = requirement == Requirement::kIrregularRegions;
    if ((needs_cages && !recipe.is_killer) || (needs_regions && !recipe.is_jigsaw)) {
      return Impossible(absl::StrFormat("the technique '%s' is only for a %s",
                                        TechniqueTitle(technique),
                                        needs_cages ? "Killer" : "jigsaw"));
    }
    if (requirement == Requirement::kOtherClues && !recipe.is_composed)
      return Impossible(
          absl::StrFormat("the technique '%s' is only for kinds such as thermo, which have clues",
                          TechniqueTitle(technique)));
    if (requirement == Requirement::kUniqueness && CompileOnRows(recipe).value()->has_pairs()) {
      return Impossible(absl::StrFormat(
          "the technique '%s' does not hold under %s", TechniqueTitle(technique),
          recipe.is_composed ? "rules that tie cells in pairs" : "the chess rules"));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status RefuseIfImpossible(const Recipe& recipe) {
  NONET_RETURN_IF_ERROR(CheckShape(recipe));
  absl::Status status = CheckClues(recipe);
  status.Update(CheckPattern(recipe));
  status.Update(CheckShapeSymmetry(recipe));
  for (const Aim& aim : recipe.aims) status.Update(CheckAim(recipe, aim));
  return status.ok() ? CheckGroundRules(recipe) : status;
}

bool HasShapes(const v1::GeneratorOptions& options) {
  return std::ranges::any_of(options.variants(), [](int variant) {
    return variant == v1::VARIANT_JIGSAW ||
           std::ranges::count(ClueKinds(), variant, &ClueKind::variant) > 0;
  });
}

absl::Status RefuseIfIgnored(const v1::GeneratorOptions& options) {
  if (options.shape_symmetry() > v1::SYMMETRY_NONE && !HasShapes(options))
    return Impossible(
        "this kind has no cages, regions or lines for a shape symmetry to arrange; the symmetry of "
        "its givens is a separate option");
  if (!options.no_givens()) return absl::OkStatus();
  if (options.max_clues() > 0 || absl::StrContains(options.pattern(), 'x'))
    return Impossible("the order asks both for givens and for none");
  const auto has = [&](v1::Variant variant) {
    return std::ranges::count(options.variants(), variant) > 0;
  };
  if (has(v1::VARIANT_SUKAKU) || (has(v1::VARIANT_KILLER) && !IsComposed(options)))
    return absl::OkStatus();
  return Impossible(
      "only a Killer or a Sukaku can be made without givens; ask for a range of clues, such as "
      "0-8");
}

absl::Status RefuseIfTooMany(const Recipe& recipe, uint64_t count) {
  constexpr uint64_t kMostEvilAtSix = 10;
  const bool is_symmetric = std::ssize(recipe.orbits) < recipe.rules.size * recipe.rules.size;
  const bool wants_evil = recipe.aims.back().lowest > HighestRatingOf(v1::LEVEL_VERY_HARD);
  if (recipe.rules.size != 6 || !HasOnlyBoxes(recipe) || !is_symmetric || !wants_evil ||
      count / recipe.aims.size() <= kMostEvilAtSix)
    return absl::OkStatus();
  return absl::ResourceExhaustedError(
      "a 6x6 has only a handful of evil puzzles; order fewer, or search on with a time limit");
}

}  // namespace nonet
