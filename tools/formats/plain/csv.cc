#include "tools/formats/plain/csv.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/plain/line.h"
#include "tools/formats/records/jsonl.h"
#include "tools/io/batch.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

using CsvFields = std::vector<std::string>;

// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
bool NeedsApostrophe(std::string_view text) {
  const size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && absl::StrContains("=+-@\t\r", text[first]);
}

// Adds a line's fields, continuing the last one if its quote is open. Returns whether one is.
bool SplitLine(std::string_view line, char delimiter, bool is_quoted, CsvFields& fields) {
  if (!is_quoted) fields.emplace_back();
  while (!line.empty()) {
    if (!is_quoted && fields.back().empty() &&
        absl::StripLeadingAsciiWhitespace(line.substr(0, line.find(delimiter))).starts_with('"')) {
      line.remove_prefix(line.find('"') + 1);
      is_quoted = true;
    }
    const size_t end = line.find(is_quoted ? '"' : delimiter);
    fields.back() += line.substr(0, end);
    if (end == std::string_view::npos) break;
    line.remove_prefix(end + 1);
    if (!is_quoted) {
      fields.emplace_back();
    } else if (absl::ConsumePrefix(&line, "\"")) {
      fields.back() += '"';
    } else {
      is_quoted = false;
    }
  }
  return is_quoted;
}

struct Columns {
  char delimiter = ',';
  size_t puzzle, solution, title, author, source, id;  // past the end if there is none
};

std::optional<Columns> ReadHeading(std::string_view line) {
  const size_t delimiter = line.find_first_of(",;\t|");
  if (delimiter == std::string_view::npos || !IsWords(line)) return std::nullopt;
  CsvFields names;
  SplitLine(absl::AsciiStrToLower(line), line[delimiter], /*is_quoted=*/false, names);
  for (std::string& name : names) absl::StripAsciiWhitespace(&name);
  const auto column = [&](std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices) {
      const auto found = std::ranges::find(names, choice);
      if (found != names.end()) return static_cast<size_t>(found - names.begin());
    }
    return std::string::npos;
  };
  const Columns columns = {.delimiter = line[delimiter],
                           .puzzle = column({"puzzle", "puzzles", "quizzes", "quiz", "question",
                                             "grid", "board", "sudoku", "givens"}),
                           .solution = column({"solution", "solutions", "answer"}),
                           .title = column({"title", "name"}),
                           .author = column({"author"}),
                           .source = column({"source"}),
                           .id = column({"id"})};
  const bool is_title = std::ssize(names) - std::ranges::count(names, "") < 2;
  return columns.puzzle == std::string::npos || is_title ? std::nullopt : std::optional(columns);
}

class CsvParser final : public TextParser {
 public:
  explicit CsvParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool reads_comments() const override {
    return columns_.has_value();
  }  // A title may start with '#'.

  bool TryRead(LineSource& lines, Batch& batch) override {
    const InputLine& line = *lines.Peek();
    if (const std::optional<Columns> heading = ReadHeading(line.plain);
        heading && !line.is_comment()) {
      columns_ = heading;
      lines.Advance();
      return true;
    }
    if (!columns_ || !absl::StrContains(line.text, columns_->delimiter) ||
        line.text.starts_with('{'))
      return false;
    fields_.clear();
    const bool is_quoted = SplitLine(line.text, columns_->delimiter, /*is_quoted=*/false, fields_);
    if (!is_quoted && !IsOwnRow(line)) return false;
    const int64_t number = line.number;
    lines.Advance();
    if (is_quoted && !ReadRestOfRow(lines)) {
      batch.Reject(number, "a quote is never closed");
    } else {
      AddRow(number, batch);
    }
    return true;
  }

 private:
  std::string_view Field(size_t column) const {
    return column < fields_.size() ? std::string_view(fields_[column]) : "";
  }

  std::string Text(size_t column) const {
    const std::string_view field = Field(column);
    return std::string(
        absl::StripAsciiWhitespace(NeedsApostrophe(field) ? absl::StripPrefix(field, "'") : field));
  }

  // Less what keeps digits as text in a spreadsheet, and any layout within the cell.
  std::string Cells(size_t column) const {
    std::string cells =
        IsPlain(Field(column)) ? std::string(Field(column)) : PlainText(Field(column));
    std::erase_if(cells,
                  [](char c) { return c <= ' ' || c == '"' || c == '\'' || c == '=' || c == '|'; });
    return cells;
  }

  // A row whose puzzle is somewhere else, or is commented out, is left to the other parsers.
  bool IsOwnRow(const InputLine& line) const {
    const bool has_puzzle = Field(columns_->puzzle).size() >= kMinSize * kMinSize;
    if (line.is_comment()) return has_puzzle && columns_->puzzle > 0 && !IsWords(line.plain);
    if (has_puzzle) return true;
    return std::ranges::none_of(fields_, [&](const std::string& field) {
      return !IsWords(field) && field != Field(columns_->solution);
    });
  }

  // A stray quote must not swallow the next row.
  bool ReadRestOfRow(LineSource& lines) {
    for (size_t bytes = 0; lines.Peek() != nullptr && bytes < kMaxRecordBytes;) {
      const InputLine& line = *lines.Peek();
      if (!IsWords(line.plain) && std::ranges::count(line.text, '"') % 2 == 0) break;
      fields_.back() += '\n';
      const bool is_quoted = SplitLine(line.text, columns_->delimiter, /*is_quoted=*/true, fields_);
      bytes += line.text.size() + 1;
      lines.Advance();
      if (!is_quoted) return true;
    }
    return false;
  }

  void AddRow(int64_t number, Batch& batch) const {
    const std::string givens = Cells(columns_->puzzle);
    v1::Puzzle* puzzle = nullptr;
    if (givens.starts_with('{')) {
      puzzle = batch.AddOrReject(number, ParseJsonRecord(Field(columns_->puzzle)));
      if (puzzle != nullptr) puzzle->set_solution(Cells(columns_->solution));
    } else if (!givens.empty()) {
      // A column of that name may count the solutions instead.
      const std::string solution = Cells(columns_->solution);
      const bool is_grid = solution.size() >= kMinSize * kMinSize || IsRoundedNumber(solution);
      puzzle = AddSymbols(givens, is_grid ? solution : "", alphabet_, number, batch);
    } else if (!absl::StripAsciiWhitespace(absl::StrJoin(fields_, "")).empty()) {
      batch.Reject(number, "the row's puzzle column is empty");
    }
    if (puzzle == nullptr) return;
    if (columns_->title < fields_.size()) puzzle->set_title(Text(columns_->title));
    if (columns_->author < fields_.size()) puzzle->set_author(Text(columns_->author));
    if (columns_->source < fields_.size()) puzzle->set_source(Text(columns_->source));
    if (columns_->id < fields_.size()) puzzle->set_id(Text(columns_->id));
  }

  Alphabet alphabet_;
  std::optional<Columns> columns_;
  CsvFields fields_;
};

void AppendField(std::string* out, std::string_view text) {
  const std::string field = absl::StrCat(NeedsApostrophe(text) ? "'" : "", text);
  if (field.find_first_of("\",;\t\r\n#%[<>`") == std::string::npos) {
    *out += field;
  } else {
    absl::StrAppend(out, "\"", absl::StrReplaceAll(field, {{"\"", "\"\""}}), "\"");
  }
}

}  // namespace

std::unique_ptr<TextParser> MakeCsvParser(const ParseOptions& options) {
  return std::make_unique<CsvParser>(options.alphabet);
}

absl::Status AppendCsv(const v1::Puzzle& puzzle, std::string& out) {
  std::string column;
  NONET_RETURN_IF_ERROR(AppendPuzzleColumn(puzzle, column));
  const v1::Grade& grade = puzzle.grade();
  const std::string verdict = puzzle.has_uniqueness() ? TokenOf(puzzle.uniqueness().verdict()) : "";
  const std::string level =
      puzzle.has_grade()
          ? absl::StrCat(TokenOf(grade.level()), grade.level_is_lower_bound() ? "+" : "")
          : "";
  const std::string rating =
      grade.has_rating()
          ? absl::StrFormat("%.1f%s", grade.rating(), grade.rating_is_lower_bound() ? "+" : "")
          : "";
  const std::string_view fields[] = {
      column,      puzzle.solution(), puzzle.title(), puzzle.author(), puzzle.source(),
      puzzle.id(), verdict,           level,          rating};
  absl::StrAppend(&out, absl::StrJoin(fields, ",", AppendField), "\n");
  return absl::OkStatus();
}

}  // namespace nonet
