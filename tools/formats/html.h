#ifndef NONET_TOOLS_FORMATS_HTML_H_
#define NONET_TOOLS_FORMATS_HTML_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

// A web page, or a table of one. It is read as the text that it shows, with tabs between a row's
// cells.
std::unique_ptr<TextParser> MakeHtmlParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_HTML_H_
