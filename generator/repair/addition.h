#ifndef NONET_GENERATOR_REPAIR_ADDITION_H_
#define NONET_GENERATOR_REPAIR_ADDITION_H_

#include <optional>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// The givens of a problem that has solutions, with as few more as a bounded search
// finds to make one of them unique: `target`, if there is one. Clues are added in
// sets that keep the symmetry. An error means that the context stopped the search.
absl::StatusOr<Grid> AddClues(const Problem& problem, const std::optional<Grid>& target,
                              v1::Symmetry symmetry, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_REPAIR_ADDITION_H_
