#include "generator/recipe.h"

#include <algorithm>
#include <set>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "generator/symmetry.h"
#include "proto/puzzle.pb.h"
#include "solver/board/rules.h"
#include "solver/board/types.h"

namespace nonet {
namespace {

constexpr int kLargestJigsaw = 16;

absl::Status ValidateShape(const Recipe& recipe) {
  const int size = recipe.rules.size;
  if (recipe.is_jigsaw && size > kLargestJigsaw) {
    return absl::InvalidArgumentError(
        absl::StrCat("a jigsaw can have a size of at most ", kLargestJigsaw));
  }
  if (!recipe.is_jigsaw && !BoxShapeFor(size)) {
    return absl::InvalidArgumentError(
        absl::StrFormat("a %dx%d grid has no rectangular boxes%s", size, size,
                        size <= kLargestJigsaw ? "; make it a jigsaw" : ""));
  }
  Rules with_rows_as_regions = recipe.rules;
  for (int cell = 0; cell < size * size; ++cell)
    with_rows_as_regions.regions.push_back(cell / size);
  return ValidateRules(with_rows_as_regions);
}

absl::Status ValidateClues(const Recipe& recipe) {
  if (recipe.min_clues == 0 && recipe.max_clues == 0) return absl::OkStatus();
  if (!recipe.is_killer) return absl::InvalidArgumentError("only a Killer's clues can be chosen");
  const int cells = recipe.rules.size * recipe.rules.size;
  if (recipe.min_clues < 0 || recipe.min_clues > std::min(recipe.max_clues, cells)) {
    return absl::InvalidArgumentError(absl::StrCat("the clues must be a range from 0 to ", cells));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Recipe> MakeRecipe(v1::GeneratorOptions& options) {
  if (options.symmetry() == v1::SYMMETRY_UNSPECIFIED) options.set_symmetry(v1::SYMMETRY_ROTATE180);
  if (!v1::Symmetry_IsValid(options.symmetry())) {
    return absl::InvalidArgumentError(absl::StrCat("symmetry ", options.symmetry(), " is unknown"));
  }
  if (options.size() == 0) options.set_size(kClassicSize);
  if (absl::Status status = ValidateSize(options.size()); !status.ok()) return status;
  const std::set<int> variants(options.variants().begin(), options.variants().end());
  options.mutable_variants()->Assign(variants.begin(), variants.end());
  for (const int variant : variants) {
    if (variant == v1::VARIANT_UNSPECIFIED || !v1::Variant_IsValid(variant)) {
      return absl::InvalidArgumentError(absl::StrCat("variant ", variant, " is unknown"));
    }
  }

  Recipe recipe;
  recipe.rules.size = options.size();
  recipe.rules.main_diagonal = recipe.rules.anti_diagonal = variants.contains(v1::VARIANT_X);
  recipe.rules.windows = variants.contains(v1::VARIANT_WINDOKU);
  recipe.rules.anti_knight = variants.contains(v1::VARIANT_ANTI_KNIGHT);
  recipe.rules.anti_king = variants.contains(v1::VARIANT_ANTI_KING);
  recipe.is_classic = variants.empty() && options.size() == kClassicSize;
  recipe.is_killer = variants.contains(v1::VARIANT_KILLER);
  recipe.is_jigsaw = variants.contains(v1::VARIANT_JIGSAW);
  recipe.orbits = OrbitsOf(options.symmetry(), options.size());
  recipe.min_clues = options.min_clues();
  recipe.max_clues = options.max_clues();
  if (absl::Status status = ValidateShape(recipe); !status.ok()) return status;
  if (absl::Status status = ValidateClues(recipe); !status.ok()) return status;
  return recipe;
}

}  // namespace nonet
