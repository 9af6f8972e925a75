// Any JSON that holds puzzles: Nonet's records, f-puzzles, and the answers of web APIs.

#ifndef NONET_TOOLS_IO_FORMATS_JSON_H_
#define NONET_TOOLS_IO_FORMATS_JSON_H_

#include <memory>

#include "tools/io/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeJsonParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FORMATS_JSON_H_
