#ifndef NONET_SOLVER_MODEL_RULES_H_
#define NONET_SOLVER_MODEL_RULES_H_

#include <optional>
#include <set>
#include <vector>

#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {

// Cells whose digits differ and, if there is a sum, add up to it.
struct Cage {
  CellList cells;
  std::optional<int> sum;
};

// A puzzle's rules as its setter states them. `Topology` is their compiled form.
struct Rules {
  int size = kClassicSize;
  std::vector<Square> grids = {};  // their corners; empty for one
  std::vector<int> regions = {};   // each cell's; empty for boxes

  // The clues, which a `ClueId` counts in this order.
  std::vector<Cage> cages = {};
  std::set<v1::Rule> flags = {};

  int clue_count() const { return static_cast<int>(cages.size() + flags.size()); }
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_RULES_H_
