#ifndef NONET_SOLVER_MODEL_RULES_H_
#define NONET_SOLVER_MODEL_RULES_H_

#include <optional>
#include <set>
#include <vector>

#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {

inline constexpr int kMaxConstraints = 20'000;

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
  std::set<v1::Rule> flags = {};  // without the guards, which are no clues
  std::vector<v1::Constraint> constraints = {};

  int clue_count() const {
    return static_cast<int>(cages.size() + flags.size() + constraints.size());
  }

  // Where the record keeps a clue. Only `source` is set.
  v1::Clue SourceOf(ClueId clue) const;

  Rules Without(ClueId clue) const;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_RULES_H_
