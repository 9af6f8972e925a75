#ifndef NONET_GENERATOR_ANY_KIND_H_
#define NONET_GENERATOR_ANY_KIND_H_

#include "absl/status/statusor.h"
#include "generator/random.h"
#include "generator/recipe.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/context.h"

namespace nonet {

struct Made {
  Rules rules;
  Grid givens;
  Grid solution;
};

// Makes one puzzle of any kind, on the calling thread. If the context says to
// stop afterwards, the result may have been cut short and must be dropped.
absl::StatusOr<Made> MakeAnyKind(const Recipe& recipe, Random& random, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_ANY_KIND_H_
