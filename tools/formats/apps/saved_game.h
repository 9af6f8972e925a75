#ifndef NONET_TOOLS_FORMATS_APPS_SAVED_GAME_H_
#define NONET_TOOLS_FORMATS_APPS_SAVED_GAME_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

// A puzzle followed by its present state: SadMan's sections, or the grids of a Simple Sudoku file.
std::unique_ptr<TextParser> MakeSavedGameParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_SAVED_GAME_H_
