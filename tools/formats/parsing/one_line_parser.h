#ifndef NONET_TOOLS_FORMATS_PARSING_ONE_LINE_PARSER_H_
#define NONET_TOOLS_FORMATS_PARSING_ONE_LINE_PARSER_H_

#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"

namespace nonet {

// Reads a format whose puzzles each take one line.
class OneLineParser final : public TextParser {
 public:
  // Gives nothing if the line is not in the format at all.
  using Reading = std::optional<absl::StatusOr<v1::Puzzle>>;
  using Read = Reading (*)(std::string_view line);

  explicit OneLineParser(Read read) : read_(read) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    const InputLine& line = *lines.Peek();
    Reading reading = read_(absl::StripAsciiWhitespace(line.plain));
    if (!reading) return false;
    batch.AddOrReject(line.number, *std::move(reading));
    if (HasSeveralLongLinks(line.plain))
      batch.Reject(line.number, "only the first link is read; put each on a line of its own");
    lines.Advance();
    return true;
  }

 private:
  Read read_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_ONE_LINE_PARSER_H_
