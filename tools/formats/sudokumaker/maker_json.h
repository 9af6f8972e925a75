// Reads the files of SudokuMaker, and its links, which carry them compressed.

#ifndef NONET_TOOLS_FORMATS_SUDOKUMAKER_MAKER_JSON_H_
#define NONET_TOOLS_FORMATS_SUDOKUMAKER_MAKER_JSON_H_

#include <memory>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/text/json_values.h"

namespace nonet {

bool IsSudokuMaker(const Json& object);

// A rule that Nonet lacks is refused by name. Drawings are listed in the record's `unread`.
absl::StatusOr<v1::Puzzle> ReadSudokuMaker(const Json& object);

std::unique_ptr<TextParser> MakeSudokuMakerLinkParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUMAKER_MAKER_JSON_H_
