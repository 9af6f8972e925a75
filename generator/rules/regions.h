// Jigsaw regions, as each cell's region. Filling a grid around wild regions gets
// very hard as it grows or gains rules. Then it is filled around plain ones, which
// are reshaped afterwards in ways that keep it a solution.

#ifndef NONET_GENERATOR_RULES_REGIONS_H_
#define NONET_GENERATOR_RULES_REGIONS_H_

#include <vector>

#include "generator/grids/random.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"

namespace nonet {

// Boxes, or for a prime size something near them.
std::vector<int> PlainRegions(int size, Random& random);

// Trades cells between regions, keeping each connected. With a solution, each
// also keeps every digit once. The regions must have the symmetry, and keep it.
void ReshapeRegions(int size, const Grid* solution, v1::Symmetry symmetry, Random& random,
                    std::vector<int>& regions);

int CountRectangles(const std::vector<int>& regions, int size);

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_REGIONS_H_
