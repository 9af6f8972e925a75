// HoDoKu's library lines: ":technique:digits:grid:removed marks:...".

#ifndef NONET_TOOLS_IO_FORMATS_HODOKU_H_
#define NONET_TOOLS_IO_FORMATS_HODOKU_H_

#include <memory>

#include "tools/io/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeHodokuParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FORMATS_HODOKU_H_
