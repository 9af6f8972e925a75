// Links to SudokuPad. The prefix of a link's id tells the format of the rest.

#ifndef NONET_TOOLS_FORMATS_SUDOKUPAD_LINKS_H_
#define NONET_TOOLS_FORMATS_SUDOKUPAD_LINKS_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeSudokuPadLinkParser(const ParseOptions& options);

absl::Status AppendSudokuPadLink(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUPAD_LINKS_H_
