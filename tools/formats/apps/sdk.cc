#include "tools/formats/apps/sdk.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/apps/saved_game.h"
#include "tools/formats/drawn/passage.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

class SdkParser final : public TextParser {
 public:
  explicit SdkParser(const ParseOptions& options)
      : alphabet_(options.alphabet), saved_game_(MakeSavedGameParser(options)) {}

  bool reads_comments() const override { return true; }

  bool TryRead(LineSource& lines, Batch& batch) override {
    if (!MayBeSdkHeader(lines.Peek()->text)) return false;
    std::map<char, std::string> headers;
    const InputLine* line = lines.Peek();
    for (; line != nullptr && (line->is_blank() || line->is_comment());
         lines.Advance(), line = lines.Peek()) {
      if (MayBeSdkHeader(line->text))
        headers[line->text[1]] =
            absl::StripAsciiWhitespace(line->whole.substr(line->whole.find('#') + 2));
    }
    const size_t first = batch.size();
    if (line == nullptr || !IsWords(line->plain) ||
        (!saved_game_->TryRead(lines, batch) && !ReadGrids(lines, alphabet_, batch)))
      return true;
    // "#Difficult", alone, is a comment.
    const std::string& text = headers.begin()->second;
    if (batch.size() == first || (headers.size() == 1 && absl::ascii_islower(text[0]))) return true;
    v1::Puzzle& puzzle = batch.puzzles()[first];
    puzzle.set_title(headers['D']);
    puzzle.set_author(headers['A']);
    puzzle.set_source(headers['S'].empty() ? headers['U'] : headers['S']);
    return true;
  }

 private:
  Alphabet alphabet_;
  std::unique_ptr<TextParser> saved_game_;
};

void AppendHeader(char field, std::string text, std::string& out) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  absl::StrAppend(&out, "#", std::string(1, field), text, "\n");
}

}  // namespace

std::unique_ptr<TextParser> MakeSdkParser(const ParseOptions& options) {
  return std::make_unique<SdkParser>(options);
}

absl::Status AppendSdk(const v1::Puzzle& puzzle, std::string& out) {
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin({.format = "sdk"}, puzzle));
  const std::string givens = problem.givens.Symbols();
  if (!puzzle.title().empty() || !puzzle.author().empty() || !puzzle.source().empty()) {
    AppendHeader('A', puzzle.author(), out);
    AppendHeader('D', puzzle.title(), out);
    AppendHeader('S', puzzle.source(), out);
  }
  absl::StrAppend(&out, absl::StrJoin(absl::StrSplit(givens, absl::ByLength(kClassicSize)), "\n"),
                  "\n\n");
  return absl::OkStatus();
}

}  // namespace nonet
