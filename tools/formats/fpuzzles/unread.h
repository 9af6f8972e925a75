#ifndef NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_

#include <string>
#include <string_view>
#include <vector>
#include "tools/formats/fpuzzles/notation.h"

namespace nonet {

// Whether the key holds drawings or fog, which impose nothing.
bool IsDrawingKey(std::string_view key);

// What may stand for a rule and is not read, such as "2 drawn lines". A drawing that
// only shows a real clue is left out.
std::vector<std::string> UnreadParts(const Json& object);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_
