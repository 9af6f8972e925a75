#ifndef NONET_TOOLS_FORMATS_SUDOKUPAD_ZIPPED_H_
#define NONET_TOOLS_FORMATS_SUDOKUPAD_ZIPPED_H_

#include <string_view>

#include "tools/io/text/json_values.h"

namespace nonet {

// SudokuPad's JSON, from that or from the terse spelling that its links have. Null if it is
// neither.
Json ParseZipped(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUPAD_ZIPPED_H_
