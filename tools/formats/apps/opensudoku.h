// OpenSudoku's XML: a `game` element for each puzzle.

#ifndef NONET_TOOLS_FORMATS_APPS_OPENSUDOKU_H_
#define NONET_TOOLS_FORMATS_APPS_OPENSUDOKU_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

inline constexpr std::string_view kOpenSudokuOpening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Nonet</name>\n";
inline constexpr std::string_view kOpenSudokuClosing = "</opensudoku>\n";

std::unique_ptr<TextParser> MakeOpenSudokuParser(const ParseOptions& options);

absl::Status AppendOpenSudoku(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_OPENSUDOKU_H_
