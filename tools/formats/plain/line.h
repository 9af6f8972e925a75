// One puzzle a line, as a symbol for each cell, among any other fields.

#ifndef NONET_TOOLS_FORMATS_PLAIN_LINE_H_
#define NONET_TOOLS_FORMATS_PLAIN_LINE_H_

#include <cstddef>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/line_source.h"

namespace nonet {

std::unique_ptr<TextParser> MakeLineParser(const ParseOptions& options);

// Consumes the lines at hand that are 81 symbols and nothing else, up to `most`,
// and appends them to `packed` with '.' for empty. Returns how many there were.
size_t ReadPlainLines(LineSource& lines, size_t most, std::string& packed);

// The givens, or one-line JSON if the puzzle has other rules. No newline.
absl::Status AppendPuzzleColumn(const v1::Puzzle& puzzle, std::string& out);

absl::Status AppendLine(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_LINE_H_
