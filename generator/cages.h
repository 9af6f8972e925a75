#ifndef NONET_GENERATOR_CAGES_H_
#define NONET_GENERATOR_CAGES_H_

#include <vector>

#include "absl/functional/function_ref.h"
#include "generator/random.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"

namespace nonet {

// Covers the grid with connected cages, mostly of two to five cells, that leave
// it the only solution. `is_unique` says whether some cages are known to do so.
//
// Cages of one cell each certainly do. So it plans larger ones, and adopts as
// many as keep the solution unique: the counterpart of removing clues.
std::vector<Cage> MakeCages(const Grid& solution, Random& random,
                            absl::FunctionRef<bool(const std::vector<Cage>&)> is_unique);

}  // namespace nonet

#endif  // NONET_GENERATOR_CAGES_H_
