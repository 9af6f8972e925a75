// Protobuf's text form of nonet.v1.PuzzleSet: a `puzzles { ... }` block a record.

#ifndef NONET_TOOLS_IO_FORMATS_TEXTPROTO_H_
#define NONET_TOOLS_IO_FORMATS_TEXTPROTO_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/io/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeTextprotoParser(const ParseOptions& options);

absl::Status AppendTextproto(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FORMATS_TEXTPROTO_H_
