#include "tools/formats/apps/opensudoku.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/position.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/xml.h"

namespace nonet {
namespace {

// A game in play: a line such as "version: 1", and then each cell's "value|notes|editable|". Notes
// are a list with commas, or from version 2 on a number's bits. Versions 4 and 5 each add a field
// before the last.
absl::StatusOr<v1::Puzzle> ParseGameInPlay(std::string_view data) {
  const std::vector<std::string_view> words = absl::StrSplit(
      absl::StripPrefix(data, "version:"), absl::ByAnyChar(" \t\r\n|"), absl::SkipEmpty());
  constexpr int kLatestVersion = 5;
  int version = 0;
  if (words.empty() || !absl::SimpleAtoi(words[0], &version) || version < 1 ||
      version > kLatestVersion)
    return absl::InvalidArgumentError(
        "the game's data is of a version that Nonet does not know; export the puzzles without "
        "their state");
  const auto fields = static_cast<size_t>(std::max(3, version));
  if (words.size() != 1 + fields * kClassicCells)
    return absl::InvalidArgumentError(
        absl::StrCat("the game's data does not have ", fields, " fields for each of 81 cells"));

  PositionBuilder position;
  for (const Cell cell : FirstN<Cell>(kClassicCells)) {
    const std::span<const std::string_view> field =
        std::span(words).subspan(1 + cell.index() * fields, fields);
    int value = 0;
    uint32_t bits = 0;
    if (!absl::SimpleAtoi(field[0], &value) || value < 0 || value > kClassicSize ||
        (version > 1 && !absl::SimpleAtoi(field[1], &bits)) ||
        (field.back() != "0" && field.back() != "1"))
      return absl::InvalidArgumentError(
          absl::StrCat(CellName(cell, kClassicSize), " holds ", Quoted(absl::StrJoin(field, "|"))));
    for (const char note : version == 1 ? field[1] : "")
      bits |= note >= '1' && note <= '9' ? 1U << (note - '1') : 0;
    if (value == 0) {
      position.AddOpen(DigitSet::FromBits(bits) & DigitSet::Below(kClassicSize));
    } else {
      field.back() == "0" ? position.AddGiven(DigitFromNumber(value))
                          : position.AddEntry(DigitFromNumber(value));
    }
  }
  return position.Build();
}

// One XML document, fed a line at a time.
class Document {
 public:
  explicit Document(int64_t first_line)
      : first_line_(first_line),
        reader_({.open = std::bind_front(&Document::Open, this),
                 .close = std::bind_front(&Document::Close, this)},
                kMaxNesting, kMaxRecordBytes) {}

  // Returns whether the document goes on.
  bool Feed(std::string_view line, Batch& batch) {
    batch_ = &batch;
    const absl::Status status = reader_.Feed(absl::StrCat(line, "\n"));
    if (!status.ok()) batch.Reject(line_number(), status.message());
    return status.ok() && !reader_.is_closed();
  }

  void Finish(int64_t last_line, Batch& batch) {
    batch_ = &batch;
    if (const absl::Status status = reader_.Finish(); !status.ok())
      batch.Reject(std::min(line_number(), last_line), status.message());
  }

 private:
  // Every game gets a copy, so the header is kept short.
  static constexpr size_t kLongestHeader = 1000;
  static constexpr size_t kMostGamesAtOnce = 100'000;

  int64_t line_number() const { return first_line_ + reader_.line() - 1; }

  absl::Status Open(std::string_view name, XmlAttributes fields) {
    if (reader_.depth() == 1 && name != "opensudoku")
      return absl::InvalidArgumentError(
          absl::StrCat("the XML's root is ", Quoted(name), ", not 'opensudoku'"));
    if (name == "folder") header_["name"] = fields["name"].substr(0, kLongestHeader);
    if (name != "game") return absl::OkStatus();

    if (batch_->size() > kMostGamesAtOnce)
      return absl::InvalidArgumentError("it has too many games on one line; put each on its own");

    fields.insert(header_.begin(), header_.end());
    const std::string data = PlainText(absl::StripAsciiWhitespace(fields["data"]));
    v1::Puzzle* const puzzle = data.starts_with("version:")
                                   ? batch_->AddOrReject(line_number(), ParseGameInPlay(data))
                                   : AddSymbols(data, "", {}, line_number(), *batch_);
    if (puzzle == nullptr) return absl::OkStatus();
    puzzle->set_title(fields["name"]);
    puzzle->set_author(fields["author"]);
    puzzle->set_source(fields["source"]);
    return absl::OkStatus();
  }

  absl::Status Close(std::string_view name, std::string_view text) {
    if ((name == "name" || name == "author" || name == "source") && text.size() <= kLongestHeader)
      header_[std::string(name)] = absl::StripAsciiWhitespace(text);
    return absl::OkStatus();
  }

  int64_t first_line_;
  XmlReader reader_;
  Batch* batch_ = nullptr;
  XmlAttributes header_;
};

class OpenSudokuParser final : public TextParser {
 public:
  bool reads_comments() const override { return document_.has_value(); }

  bool TryRead(LineSource& lines, Batch& batch) override {
    const InputLine* line = lines.Peek();
    std::string_view text = line->text;
    if (!document_) {
      text = absl::StripLeadingAsciiWhitespace(text);
      if (!text.starts_with("<?xml") && !text.starts_with("<opensudoku")) return false;
      document_.emplace(line->number);
    }
    // One call takes one line, so that a large collection streams.
    bool goes_on = document_->Feed(text, batch);
    for (lines.Advance(); goes_on && (line = lines.Peek()) != nullptr && line->is_blank();
         lines.Advance()) {
      goes_on = document_->Feed("", batch);
    }
    if (goes_on && line == nullptr) document_->Finish(lines.next_number() - 1, batch);
    if (!goes_on) document_.reset();
    return true;
  }

 private:
  std::optional<Document> document_;
};

void AppendAttribute(std::string_view name, std::string text, std::string& out) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');  // XML cannot hold them.
  absl::StrAppend(&out, " ", name, "=\"",
                  absl::StrReplaceAll(text, {{"&", "&amp;"},
                                             {"<", "&lt;"},
                                             {">", "&gt;"},
                                             {"\"", "&quot;"},
                                             {"\uFFFE", "?"},
                                             {"\uFFFF", "?"}}),
                  "\"");
}

}  // namespace

std::unique_ptr<TextParser> MakeOpenSudokuParser(const ParseOptions& /*options*/) {
  return std::make_unique<OpenSudokuParser>();
}

absl::Status AppendOpenSudoku(const v1::Puzzle& puzzle, std::string& out) {
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin({.format = "opensudoku"}, puzzle));
  std::string givens = problem.givens.Symbols();
  std::ranges::replace(givens, '.', '0');
  out += "  <game";
  AppendAttribute("data", givens, out);
  AppendAttribute("name", puzzle.title(), out);  // Even an empty one overrides the collection's.
  if (!puzzle.author().empty()) AppendAttribute("author", puzzle.author(), out);
  if (!puzzle.source().empty()) AppendAttribute("source", puzzle.source(), out);
  out += " />\n";
  return absl::OkStatus();
}

}  // namespace nonet
