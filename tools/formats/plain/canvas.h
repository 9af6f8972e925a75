// Overlapping grids, drawn as rows of cells with blanks where there is no cell.

#ifndef NONET_TOOLS_FORMATS_PLAIN_CANVAS_H_
#define NONET_TOOLS_FORMATS_PLAIN_CANVAS_H_

#include <memory>
#include <string>
#include "solver/model/geometry.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeCanvasParser(const ParseOptions& options);

// The line that says where the grids are, such as "# 9x9 grids at r1c1, r7c7".
std::string HeadingOfCanvas(const Geometry& geometry);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_CANVAS_H_
