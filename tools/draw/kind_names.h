#ifndef NONET_TOOLS_DRAW_KIND_NAMES_H_
#define NONET_TOOLS_DRAW_KIND_NAMES_H_

#include <string>
#include <vector>

#include "solver/model/rules.h"
#include "tools/draw/wording.h"

namespace nonet {

// What the puzzle adds to the basic rule, in a fixed order.
std::vector<const NamedText*> ExtraRulesOf(const Rules& rules, const Wording& words);

// Such as "Killer Jigsaw 6×6". It is empty for classic 9x9.
std::string KindName(const Rules& rules, const Wording& words);

// The names of the rules that a grid does not show, if there are any.
std::string HiddenRulesName(const Rules& rules, const Wording& words);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_KIND_NAMES_H_
