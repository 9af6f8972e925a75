#ifndef NONET_TOOLS_WEB_BOARD_CAGES_H_
#define NONET_TOOLS_WEB_BOARD_CAGES_H_

#include "proto/web.pb.h"
#include "solver/model/topology.h"

namespace nonet {

// For the cage helper: each cage that has a sum, with its combinations unless they are very many.
void AddCages(const Topology& topology, v1::Board& board);

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_BOARD_CAGES_H_
