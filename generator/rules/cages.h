#ifndef NONET_GENERATOR_RULES_CAGES_H_
#define NONET_GENERATOR_RULES_CAGES_H_

#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "generator/grids/random.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"

namespace nonet {

// Covers the grid with connected cages that leave it the only solution: `kept`, and new
// ones, mostly with sizes drawn from `sizes`. `is_unique` says whether some cages are
// known to do so. `kept` must have the symmetry, and the result has it too.
//
// Cages of one cell each certainly do. So it plans larger ones, and adopts as
// many as keep the solution unique: the counterpart of removing clues.
std::vector<Cage> MakeCages(const Grid& solution, std::span<const Cage> kept,
                            std::span<const int> sizes, v1::Symmetry symmetry, Random& random,
                            absl::FunctionRef<bool(const std::vector<Cage>&)> is_unique);

// A quick sign of a second solution: two digits that could change places at the corners
// of a rectangle, with every sum kept. The cages must cover the grid.
bool HasSwappableRectangle(std::span<const Cage> cages, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_CAGES_H_
