#ifndef NONET_SOLVER_RULES_UNMARKED_PAIRS_H_
#define NONET_SOLVER_RULES_UNMARKED_PAIRS_H_

#include <cstdint>
#include <span>

#include "absl/functional/function_ref.h"
#include "proto/constraint.pb.h"
#include "solver/rules/builder.h"

namespace nonet {

// The cells of the constraint, if it is a mark that exempts them.
using MarkedCells = absl::FunctionRef<std::span<const int32_t>(const v1::Constraint& constraint)>;

// For a negative rule: adds a pair for all neighbours that no mark joins.
void AddUnmarkedPairs(MarkedCells marked_cells, Builder::Relation relation, Builder& builder);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_UNMARKED_PAIRS_H_
