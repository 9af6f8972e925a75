#ifndef NONET_GENERATOR_GRIDS_CLASSIC_GRID_H_
#define NONET_GENERATOR_GRIDS_CLASSIC_GRID_H_

#include "generator/grids/random.h"
#include "solver/model/grid.h"

namespace nonet {

// A random full 9x9 grid. Changing the method changes every seed.
Grid RandomClassicGrid(Random& random);

}  // namespace nonet

#endif  // NONET_GENERATOR_GRIDS_CLASSIC_GRID_H_
