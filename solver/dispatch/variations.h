#ifndef NONET_SOLVER_DISPATCH_VARIATIONS_H_
#define NONET_SOLVER_DISPATCH_VARIATIONS_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/search/search_result.h"

namespace nonet {

// Counts up to `limit` solutions in each of `count` variations on a problem. `vary`
// changes a copy of the givens, and may be called on several threads at once.
absl::StatusOr<std::vector<SearchResult>> CheckVariations(
    const Problem& problem, size_t count, absl::FunctionRef<void(size_t index, Grid& givens)> vary,
    const Context& context, uint64_t limit = 2);

std::vector<Cell> GivenCells(const Grid& givens);

}  // namespace nonet

#endif  // NONET_SOLVER_DISPATCH_VARIATIONS_H_
