// Protobuf's text form of nonet.v1.PuzzleSet: a `puzzles { ... }` block a record.

#ifndef NONET_TOOLS_FORMATS_RECORDS_TEXTPROTO_H_
#define NONET_TOOLS_FORMATS_RECORDS_TEXTPROTO_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "google/protobuf/message.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeTextprotoParser(const ParseOptions& options);

absl::Status AppendTextproto(const v1::Puzzle& puzzle, std::string& out);

struct TextError {
  int lines_before;
  std::string cause;
};

// Reads any message in this form, and returns the first thing wrong with the text.
std::optional<TextError> ParseTextproto(std::string_view text, google::protobuf::Message& message);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RECORDS_TEXTPROTO_H_
