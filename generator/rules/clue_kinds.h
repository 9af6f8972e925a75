#ifndef NONET_GENERATOR_RULES_CLUE_KINDS_H_
#define NONET_GENERATOR_RULES_CLUE_KINDS_H_

#include <span>

#include "generator/grids/random.h"
#include "generator/rules/forms.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"

namespace nonet {

// A place for a clue, on a solved grid.
struct Site {
  const Footprint& footprint;
  const Geometry& geometry;
  const Grid& solution;
  Random& random;
};

// How one kind of clue is laid.
struct ClueKind {
  v1::Variant variant;
  Form form;
  // For a 9x9 that has no other kind: how many, and the fewest and most cells of each.
  int count;
  int shortest;
  int longest;
  // Whether it only reports the solution. Any other kind has the solution changed to suit it.
  bool is_read;
  // Adds the clue to the rules. Returns false if none suits the site.
  bool (*add)(const Site& site, Rules& rules);
};

// Those that change the solution come first, and the most demanding first of all.
std::span<const ClueKind> ClueKinds();

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_CLUE_KINDS_H_
