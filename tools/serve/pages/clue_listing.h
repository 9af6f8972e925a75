#ifndef NONET_TOOLS_SERVE_PAGES_CLUE_LISTING_H_
#define NONET_TOOLS_SERVE_PAGES_CLUE_LISTING_H_

#include <string>

#include "proto/web.pb.h"
#include "solver/model/topology.h"
#include "solver/rulebook/definition.h"

namespace nonet {

// Whether its clues have several lists of cells.
bool HasGroups(const Definition& kind);
// A sentence that tells a setter what to select.
std::string SelectionHelp(const Definition& kind);

// Fills in the puzzle's clues, the kinds that it can take, and the layouts of its size.
void ListClues(const Topology& topology, v1::CluesResponse& response);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_CLUE_LISTING_H_
