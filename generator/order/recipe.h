#ifndef NONET_GENERATOR_ORDER_RECIPE_H_
#define NONET_GENERATOR_ORDER_RECIPE_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "generator/grids/symmetry.h"
#include "generator/order/aim.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/rules.h"

namespace nonet {

// Generator options as plain values.
struct Recipe {
  Rules rules;  // without regions and cages
  bool is_classic = false;
  bool is_killer = false;
  bool is_jigsaw = false;
  std::vector<Orbit> orbits;
  int min_clues = 0;
  int max_clues = 0;
  std::optional<AnyCells> pattern;
  std::vector<Aim> aims;

  const Aim& AimFor(uint64_t index) const { return aims[index % aims.size()]; }
};

// Also rewrites `options` in the one form that an origin records.
absl::StatusOr<Recipe> MakeRecipe(v1::GeneratorOptions& options);

}  // namespace nonet

#endif  // NONET_GENERATOR_ORDER_RECIPE_H_
