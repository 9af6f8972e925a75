// HoDoKu's library lines: ":technique:digits:grid:removed marks:...".

#ifndef NONET_TOOLS_FORMATS_APPS_HODOKU_H_
#define NONET_TOOLS_FORMATS_APPS_HODOKU_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeHodokuParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_HODOKU_H_
