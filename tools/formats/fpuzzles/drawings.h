#ifndef NONET_TOOLS_FORMATS_FPUZZLES_DRAWINGS_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_DRAWINGS_H_

#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "solver/model/geometry.h"
#include "tools/formats/fpuzzles/notation.h"

namespace nonet {

// Whether the key holds drawings or fog, which impose nothing.
bool IsDrawingKey(std::string_view key);

// Those that may stand for a rule, such as "2 drawn lines". One that only shows a real clue
// is left out: it says so, and lies on squares that real clues have `named`.
std::vector<std::string> UnreadDrawings(const Json& object, const std::set<Square>& named);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_DRAWINGS_H_
