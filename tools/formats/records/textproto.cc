#include "tools/formats/records/textproto.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "google/protobuf/io/tokenizer.h"
#include "google/protobuf/text_format.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/bracketed_text.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/records/expansion.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"

namespace nonet {
namespace {

struct FirstError final : google::protobuf::io::ErrorCollector {
  void RecordError(int line, int /*column*/, std::string_view message) override {
    if (!first) first = {line, std::string(message)};
  }

  std::optional<TextError> first;
};

bool StartsBlock(std::string_view line) {
  line = absl::StripLeadingAsciiWhitespace(line);
  if (!absl::ConsumePrefix(&line, "puzzles")) return false;
  const size_t next = line.find_first_not_of(": \t");
  return next != std::string_view::npos && (line[next] == '{' || line[next] == '[');
}

class TextprotoParser final : public TextParser {
 public:
  bool TryRead(LineSource& lines, Batch& batch) override {
    if (!StartsBlock(lines.Peek()->text)) return false;
    const int64_t number = lines.Peek()->number;
    const absl::StatusOr<std::string> text = ReadBracketedText(lines);
    if (!text.ok()) {
      batch.Reject(number, text.status().message());
      return true;
    }
    v1::PuzzleSet set;
    if (const std::optional<TextError> error = ParseTextproto(*text, set)) {
      batch.Reject(number + error->lines_before, error->cause);
      return true;
    }
    for (v1::Puzzle& puzzle : *set.mutable_puzzles()) batch.Add(number) = std::move(puzzle);
    return true;
  }
};

}  // namespace

std::optional<TextError> ParseTextproto(std::string_view text, google::protobuf::Message& message) {
  if (const absl::Status status = CheckExpansionOfText(text); !status.ok())
    return TextError{0, std::string(status.message())};
  FirstError errors;
  google::protobuf::TextFormat::Parser parser;
  parser.RecordErrorsTo(&errors);
  if (parser.ParseFromString(text, &message)) return std::nullopt;
  return errors.first.value_or(TextError{0, "it is not in protobuf's text form"});
}

std::unique_ptr<TextParser> MakeTextprotoParser(const ParseOptions& /*options*/) {
  return std::make_unique<TextprotoParser>();
}

absl::Status AppendTextproto(const v1::Puzzle& puzzle, std::string& out) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetInitialIndentLevel(1);
  printer.SetUseShortRepeatedPrimitives(true);
  printer.SetHideUnknownFields(true);  // As bare numbers they could not be read back.
  std::string fields;
  if (!printer.PrintToString(puzzle, &fields))
    return absl::InternalError("cannot print the record");
  absl::StrAppend(&out, "puzzles {\n", fields, "}\n");
  return absl::OkStatus();
}

}  // namespace nonet
