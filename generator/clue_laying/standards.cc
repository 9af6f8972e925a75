#include "generator/clue_laying/standards.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <variant>

#include "generator/clue_laying/laying.h"
#include "generator/grids/draft.h"
#include "generator/grids/uniqueness_checker.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"

namespace nonet {
namespace {

bool IsUnique(const Topology& topology, const Grid& givens, const Context& context) {
  const UniquenessChecker checker(topology.size(), context);
  return checker.Ask({.topology = &topology, .givens = &givens, .budget = checker.budget()})
      .is_unique();
}

Primitives PrimitivesWithin(Square corner, const Topology& topology) {
  const auto is_outside = [&](Cell cell) { return !topology.geometry().GridHas(corner, cell); };
  const auto reaches_out = [&](const auto& group) {
    return std::ranges::any_of(group.cells, is_outside);
  };
  Primitives primitives = topology.primitives();
  std::erase_if(primitives.houses, reaches_out);
  std::erase_if(primitives.distincts, reaches_out);
  std::erase_if(primitives.sequences, reaches_out);
  std::erase_if(primitives.pairs, [&](const Pair& pair) {
    return is_outside(pair.first) || is_outside(pair.second);
  });
  std::erase_if(primitives.sums, [&](const WeightedSum& sum) {
    return std::ranges::any_of(sum.terms, is_outside, &WeightedSum::Term::cell);
  });
  return primitives;
}

}  // namespace

bool NeedsEveryRule(const Composition& composition, const Grid& givens, const Context& context) {
  std::set<v1::Variant> kinds;
  for (const ClueOrbit& orbit : composition.clues) kinds.insert(orbit.variant);
  for (const v1::Variant kind : kinds) {
    Composition without = composition;
    std::erase_if(without.clues, [&](const ClueOrbit& orbit) { return orbit.variant == kind; });
    if (IsUnique(*without.Compile(), givens, context)) return false;
  }

  const Rules& ground = composition.ground->rules();
  return std::ranges::none_of(ground.clue_ids(), [&](ClueId rule) {
    Rules rest = ground.Without(rule);
    // The two diagonals are one rule.
    if (rest.Has(v1::RULE_MAIN_DIAGONAL) != rest.Has(v1::RULE_ANTI_DIAGONAL)) {
      std::erase_if(rest.clues, [](const Clue& clue) {
        const v1::Rule* const other = std::get_if<v1::Rule>(&clue);
        return other != nullptr &&
               (*other == v1::RULE_MAIN_DIAGONAL || *other == v1::RULE_ANTI_DIAGONAL);
      });
    }
    Composition without = composition;
    without.ground = CompileRules(std::move(rest)).value();
    return IsUnique(*without.Compile(), givens, context);
  });
}

std::optional<Square> GridThatStandsAlone(const Draft& draft, const Context& context) {
  const Topology& topology = *draft.problem.topology;
  const Geometry& geometry = topology.geometry();
  if (geometry.is_single_grid()) return std::nullopt;
  for (const Square corner : geometry.grids()) {
    Grid givens = draft.problem.givens;
    for (const Cell cell : geometry.cells()) {
      if (!geometry.GridHas(corner, cell)) givens.Set(cell, draft.solution.DigitAt(cell));
    }
    if (IsUnique(Topology(topology.rules(), geometry, PrimitivesWithin(corner, topology)), givens,
                 context))
      return corner;
  }
  return std::nullopt;
}

}  // namespace nonet
