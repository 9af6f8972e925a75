#ifndef NONET_TOOLS_WEB_BOARD_RELATIONS_H_
#define NONET_TOOLS_WEB_BOARD_RELATIONS_H_

#include "proto/web.pb.h"
#include "solver/model/primitives.h"

namespace nonet {

// Adds the sums and sequences by which a page finds clashes. A pair is a sequence of two.
void AddRelations(const Primitives& primitives, int size, v1::Board& board);

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_BOARD_RELATIONS_H_
