#ifndef NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_

#include <string_view>
#include "proto/puzzle.pb.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/rule_reading/unread_drawings.h"

namespace nonet {

// Whether the key holds drawings or fog, which impose nothing.
bool IsDrawingKey(std::string_view key);

// What may stand for a rule and is not read. A drawing that only shows a real clue is left out.
UnreadDrawings UnreadDrawingsIn(const Json& object);

// Puts back what a record keeps of those.
void RestoreDrawings(const v1::Drawings& drawings, Json& object);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_UNREAD_H_
