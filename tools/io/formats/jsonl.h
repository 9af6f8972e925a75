// Protobuf's JSON form of nonet.v1.Puzzle, one record a line.

#ifndef NONET_TOOLS_IO_FORMATS_JSONL_H_
#define NONET_TOOLS_IO_FORMATS_JSONL_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/io/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeJsonParser();

// The record on one line, without a newline.
absl::Status AppendJson(const v1::Puzzle& puzzle, std::string& out);

absl::Status AppendJsonLine(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FORMATS_JSONL_H_
