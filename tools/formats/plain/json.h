// Any JSON that holds puzzles: Nonet's records, f-puzzles, and the answers of web APIs.

#ifndef NONET_TOOLS_FORMATS_PLAIN_JSON_H_
#define NONET_TOOLS_FORMATS_PLAIN_JSON_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeJsonParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_JSON_H_
