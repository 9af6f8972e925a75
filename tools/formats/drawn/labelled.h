#ifndef NONET_TOOLS_FORMATS_DRAWN_LABELLED_H_
#define NONET_TOOLS_FORMATS_DRAWN_LABELLED_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"
#include "tools/io/line_source.h"

namespace nonet {

// A grid whose rows or columns have labels, such as A to I or 0 to 8, as people and programs
// print tables.
std::unique_ptr<TextParser> MakeLabelledParser(const ParseOptions& options);

// It consumes nothing, but the current line must be asked for again.
bool StartsLabelledTable(LineSource& lines);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_DRAWN_LABELLED_H_
