#include "tools/io/formats/jsonl.h"

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "google/protobuf/json/json.h"
#include "proto/puzzle.pb.h"
#include "tools/io/batch.h"
#include "tools/io/bracketed_text.h"
#include "tools/io/line_source.h"
#include "tools/io/text_parser.h"

namespace nonet {
namespace {

class JsonParser final : public TextParser {
 public:
  bool TryRead(LineSource& lines, Batch& batch) override {
    if (!absl::StripLeadingAsciiWhitespace(lines.Peek()->text).starts_with('{')) return false;
    const int64_t number = lines.Peek()->number;
    const absl::StatusOr<std::string> text = ReadBracketedText(lines);
    if (!text.ok()) {
      batch.Reject(number, text.status().message());
      return true;
    }
    // An unknown field might be a rule, so it is refused like one.
    const absl::Status status =
        google::protobuf::json::JsonStringToMessage(*text, &batch.Add(number));
    if (!status.ok()) {
      // Protobuf scatters spaces through its messages.
      batch.RejectLatest(
          absl::StrJoin(absl::StrSplit(status.message(), ' ', absl::SkipEmpty()), " "));
    }
    return true;
  }
};

}  // namespace

std::unique_ptr<TextParser> MakeJsonParser() { return std::make_unique<JsonParser>(); }

absl::Status AppendJson(const v1::Puzzle& puzzle, std::string& out) {
  std::string json;
  absl::Status status = google::protobuf::json::MessageToJsonString(puzzle, &json);
  if (status.ok()) out += json;
  return status;
}

absl::Status AppendJsonLine(const v1::Puzzle& puzzle, std::string& out) {
  absl::Status status = AppendJson(puzzle, out);
  if (status.ok()) out += '\n';
  return status;
}

}  // namespace nonet
