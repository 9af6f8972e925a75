#ifndef NONET_GENERATOR_CLUE_LAYING_LAYING_H_
#define NONET_GENERATOR_CLUE_LAYING_LAYING_H_

#include <memory>
#include <vector>

#include "generator/grids/random.h"
#include "generator/order/order_spec.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/kinds.h"

namespace nonet {

// Clues of one kind that a symmetry maps to each other, so that they stay or go together.
struct ClueOrbit {
  v1::Variant variant;
  std::vector<Clue> clues = {};
  CellList cells = {};  // that they lie on, or face
};

// A solved grid with its clues.
struct Composition {
  // The ground rules and the clues together.
  std::shared_ptr<const Topology> Compile() const;

  std::shared_ptr<const Topology> ground;
  std::vector<ClueOrbit> clues;
  Grid solution;
};

// Draws the order's kinds of clue on a grid that obeys its ground rules. Where a shape does not
// suit the digits, it changes as few of them as a short search can. Returns false if some kind
// found too little room.
bool LayClues(const OrderSpec& spec, Random& random, const Context& context,
              Composition& composition);

}  // namespace nonet

#endif  // NONET_GENERATOR_CLUE_LAYING_LAYING_H_
