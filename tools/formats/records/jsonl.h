// Protobuf's JSON form of nonet.v1.Puzzle, one record a line.

#ifndef NONET_TOOLS_FORMATS_RECORDS_JSONL_H_
#define NONET_TOOLS_FORMATS_RECORDS_JSONL_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "google/protobuf/message.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// An unknown field might be a rule, so it is refused like one.
absl::StatusOr<v1::Puzzle> ParseJsonRecord(std::string_view text);
// If it `takes_tokens`, "hard" may stand for "LEVEL_HARD", and so on.
absl::Status ParseJson(std::string_view text, google::protobuf::Message& message,
                       bool takes_tokens = false);

// The record on one line, without a newline.
absl::Status AppendJson(const v1::Puzzle& puzzle, std::string& out);

absl::Status AppendJsonLine(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RECORDS_JSONL_H_
