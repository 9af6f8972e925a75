#ifndef NONET_GENERATOR_IDENTITY_CYCLES_H_
#define NONET_GENERATOR_IDENTITY_CYCLES_H_

#include "generator/identity/refinement.h"
#include "solver/model/grid.h"

namespace nonet {

// In a full grid all lines look alike to refinement. But any two parallel ones pair their digits
// off, and the lengths of the cycles that this makes tell the lines apart in any disguise.
LineColours CycleColoursOf(const Grid& full);

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_CYCLES_H_
