#ifndef NONET_TOOLS_FORMATS_FPUZZLES_WRITE_CLUES_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_WRITE_CLUES_H_

#include "solver/model/topology.h"
#include "tools/formats/fpuzzles/notation.h"

namespace nonet {

// Adds the cages, rules and constraints of a single grid to an object that has its `grid`.
void WriteClues(const Topology& topology, Json& object);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_WRITE_CLUES_H_
