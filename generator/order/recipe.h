#ifndef NONET_GENERATOR_ORDER_RECIPE_H_
#define NONET_GENERATOR_ORDER_RECIPE_H_

#include <algorithm>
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
  Rules rules;  // those that hold before any shape is drawn
  bool is_classic = false;
  bool is_killer = false;
  bool is_jigsaw = false;
  bool is_composed = false;           // and so made by a `Setter`
  std::vector<v1::Variant> variants;  // ascending
  v1::Symmetry shape_symmetry = v1::SYMMETRY_NONE;
  int cell_count = 0;
  std::vector<Orbit> orbits;
  int min_clues = 0;
  int max_clues = 0;
  std::optional<AnyCells> pattern;
  std::vector<Aim> aims;

  bool Has(v1::Variant variant) const { return std::ranges::count(variants, variant) > 0; }
  // The part of the ordered efforts that an index tries for first, so that any run is spread
  // evenly.
  std::optional<Efforts> EffortsFor(uint64_t index) const;
  const Aim& AimFor(uint64_t index) const { return aims[index % aims.size()]; }
};

// Also rewrites `options` in the one form that an origin records.
absl::StatusOr<Recipe> MakeRecipe(v1::GeneratorOptions& options);

}  // namespace nonet

#endif  // NONET_GENERATOR_ORDER_RECIPE_H_
