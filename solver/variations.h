#ifndef NONET_SOLVER_VARIATIONS_H_
#define NONET_SOLVER_VARIATIONS_H_

#include <cstddef>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/search/findings.h"

namespace nonet {

// Looks for two solutions in each of `count` variations on a problem. `vary`
// changes a copy of the givens, and may be called on several threads at once.
absl::StatusOr<std::vector<Findings>> CheckVariations(
    const Problem& problem, size_t count, absl::FunctionRef<void(size_t index, Grid& givens)> vary,
    const Context& context);

std::vector<Cell> GivenCells(const Grid& givens);

}  // namespace nonet

#endif  // NONET_SOLVER_VARIATIONS_H_
