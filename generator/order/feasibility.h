#ifndef NONET_GENERATOR_ORDER_FEASIBILITY_H_
#define NONET_GENERATOR_ORDER_FEASIBILITY_H_

#include "absl/status/status.h"
#include "generator/order/recipe.h"

namespace nonet {

// Gives the reason, if it is known beforehand that no puzzle can meet the recipe.
absl::Status RefuseIfImpossible(const Recipe& recipe);

}  // namespace nonet

#endif  // NONET_GENERATOR_ORDER_FEASIBILITY_H_
