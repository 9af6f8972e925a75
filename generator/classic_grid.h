#ifndef NONET_GENERATOR_CLASSIC_GRID_H_
#define NONET_GENERATOR_CLASSIC_GRID_H_

#include "generator/random.h"
#include "solver/board/grid.h"

namespace nonet {

// A random full 9x9 grid. Changing the method changes every seed.
Grid RandomClassicGrid(Random& random);

}  // namespace nonet

#endif  // NONET_GENERATOR_CLASSIC_GRID_H_
