// What a setter asks of a puzzle, beyond one solution at the right level.

#ifndef NONET_GENERATOR_CLUE_LAYING_STANDARDS_H_
#define NONET_GENERATOR_CLUE_LAYING_STANDARDS_H_

#include <optional>

#include "generator/clue_laying/laying.h"
#include "generator/grids/draft.h"
#include "solver/context.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"

namespace nonet {

// Whether each kind of clue, and each rule of the whole puzzle, is needed: without it, the givens
// would not have just one solution.
bool NeedsEveryRule(const Composition& composition, const Grid& givens, const Context& context);

// The first of several overlapping grids that has one solution even without the others.
std::optional<Square> GridThatStandsAlone(const Draft& draft, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_CLUE_LAYING_STANDARDS_H_
