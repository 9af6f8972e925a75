#ifndef NONET_TOOLS_DRAW_KIND_NAMES_H_
#define NONET_TOOLS_DRAW_KIND_NAMES_H_

#include <string>
#include <vector>
#include "solver/model/topology.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/wording.h"

namespace nonet {

// What the puzzle adds to the basic rule.
std::vector<NamedText> ExtraRulesOf(const Topology& topology, const Wording& words);

// Such as "Jigsaw Killer 6×6" or "Thermo Samurai". It is empty for classic 9x9.
std::string KindName(const Topology& topology, const Wording& words);

// The names of the rules that a grid does not show, if there are any.
std::string HiddenRulesName(const Topology& topology, const Wording& words);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_KIND_NAMES_H_
