#ifndef NONET_GENERATOR_REPAIR_REMOVAL_H_
#define NONET_GENERATOR_REPAIR_REMOVAL_H_

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {

// What can be done for a problem that has no solution.
struct Removal {
  std::vector<Cell> saving;     // each, removed alone, leaves one solution
  std::vector<Cell> loosening;  // or several

  // The givens, changed as little as was found to leave a solution. Nothing if
  // the rules have none even without givens.
  std::optional<Grid> givens;
};

absl::StatusOr<Removal> RemoveClues(const Problem& problem, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_REPAIR_REMOVAL_H_
