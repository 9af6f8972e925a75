#ifndef NONET_SOLVER_MODEL_RULES_H_
#define NONET_SOLVER_MODEL_RULES_H_

#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "solver/model/types.h"

namespace nonet {

// Cells whose digits differ and, if there is a sum, add up to it.
struct Cage {
  std::vector<Cell> cells;
  std::optional<int> sum;
};

// A puzzle's rules as its setter states them. `Topology` is their compiled form.
struct Rules {
  int size = kClassicSize;
  std::vector<int> regions;  // each cell's region; empty for boxes
  std::vector<Cage> cages;
  bool main_diagonal = false;
  bool anti_diagonal = false;
  bool windows = false;
  bool anti_knight = false;
  bool anti_king = false;
};

struct BoxShape {
  int height;
  int width;
};

// The squarest box that is at least as wide as high. A prime size has none.
std::optional<BoxShape> BoxShapeFor(int size);

// Each cell's box, in reading order. Empty for a prime size.
std::vector<int> BoxRegions(int size);

absl::Status ValidateSize(int size);

// Whether the rules describe a board at all. They may still admit no solution.
absl::Status ValidateRules(const Rules& rules);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_RULES_H_
