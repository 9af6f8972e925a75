#ifndef NONET_GENERATOR_RULES_GROUND_RULES_H_
#define NONET_GENERATOR_RULES_GROUND_RULES_H_

#include <span>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/rules.h"

namespace nonet {

// The rules of these kinds that do not depend on the solution, and so come before it: the layout,
// and those of the whole puzzle. An error says which kinds cannot go together.
absl::StatusOr<Rules> GroundRulesOf(int size, std::span<const v1::Variant> variants);

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_GROUND_RULES_H_
