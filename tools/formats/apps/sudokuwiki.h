// Links to SudokuWiki ("bd=") and Sudoku Exchange ("s="), and SudokuWiki's strings alone.

#ifndef NONET_TOOLS_FORMATS_APPS_SUDOKUWIKI_H_
#define NONET_TOOLS_FORMATS_APPS_SUDOKUWIKI_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeSudokuWikiParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_SUDOKUWIKI_H_
