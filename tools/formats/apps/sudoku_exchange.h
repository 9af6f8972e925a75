// Links to Sudoku Exchange.

#ifndef NONET_TOOLS_FORMATS_APPS_SUDOKU_EXCHANGE_H_
#define NONET_TOOLS_FORMATS_APPS_SUDOKU_EXCHANGE_H_

#include <memory>
#include <string>
#include <string_view>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

// The short form of a 9x9, which SudokuPad has too: each character is a digit, or 0, and up to five
// empty cells. Takes characters from `text` until it has 81 cells or meets another sort.
std::string TakeRunsOfCells(std::string_view& text);

std::unique_ptr<TextParser> MakeSudokuExchangeParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_SUDOKU_EXCHANGE_H_
