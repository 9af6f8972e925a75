// JSudoku's Killers: "3x3::k:", then for each cell its cage's sum * 256 + id, and a colon.

#ifndef NONET_TOOLS_FORMATS_APPS_JSUDOKU_H_
#define NONET_TOOLS_FORMATS_APPS_JSUDOKU_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeJSudokuParser(const ParseOptions& options);

absl::Status AppendJSudoku(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_JSUDOKU_H_
