#include "tools/formats/plain/csv.h"

#include <algorithm>
#include <array>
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
#include "solver/model/symbols.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/plain/line.h"
#include "tools/formats/records/jsonl.h"
#include "tools/formats/rule_reading/extras.h"
#include "tools/io/batch.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/csv_fields.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

constexpr std::string_view kPadding = " \t,;";

struct Columns {
  char delimiter = ',';
  size_t puzzle, solution, title, author, source, id;  // past the end if there is none
  std::vector<std::string> names = {};
  std::vector<size_t> others = {};
  std::vector<bool> may_name_a_rule = {};  // for each of those
  bool is_own = false;  // so that nothing has been done to the file, and its quotes can be trusted
};

bool MayNameAPuzzle(std::string_view name) {
  constexpr std::string_view kParts[] = {"puzzle", "sudoku", "problem", "clues", "digits",
                                         "cells",  "grid",   "board",   "string"};
  return name.size() <= kMaxSize && !MayNameARule(name) && !name.ends_with("id") &&
         !absl::StrContains(name, ' ') && std::ranges::any_of(kParts, [&](std::string_view part) {
           return absl::StrContains(name, part);
         });
}

std::optional<Columns> ReadHeading(std::string_view plain) {
  const size_t delimiter = IsWords(plain) ? plain.find_first_of(",;\t|") : std::string_view::npos;
  if (delimiter == std::string_view::npos) return std::nullopt;
  CsvFields fields;
  SplitCsvLine(absl::AsciiStrToLower(plain), plain[delimiter], /*is_quoted=*/false, fields);
  std::vector<std::string> names;
  for (const CsvField& field : fields)
    names.emplace_back(absl::StripAsciiWhitespace(absl::StrReplaceAll(field.text, {{"*", ""}})));
  const auto column = [&](std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices) {
      const auto found = std::ranges::find(names, choice);
      if (found != names.end()) return static_cast<size_t>(found - names.begin());
    }
    return std::string::npos;
  };
  Columns columns = {.delimiter = plain[delimiter],
                     .puzzle = column({"puzzle", "puzzles", "quizzes", "quiz", "question", "givens",
                                       "initial", "original", "grid", "board", "sudoku"}),
                     .solution = column({"solution", "solutions", "answer"}),
                     .title = column({"title", "name"}),
                     .author = column({"author"}),
                     .source = column({"source"}),
                     .id = column({"id"})};
  const bool is_title = std::ssize(names) - std::ranges::count(names, "") < 2;
  // Without a known name for it, rows are read as lines, unless that would drop a rule.
  if (columns.puzzle == std::string::npos && std::ranges::any_of(names, MayNameARule))
    columns.puzzle = std::ranges::find_if(names, MayNameAPuzzle) - names.begin();
  if (columns.puzzle >= names.size() || is_title) return std::nullopt;
  for (size_t i = 0; i < names.size(); ++i) {
    if (std::ranges::count(std::array{columns.puzzle, columns.solution, columns.title,
                                      columns.author, columns.source, columns.id},
                           i) > 0)
      continue;
    columns.others.push_back(i);
    columns.may_name_a_rule.push_back(MayNameARule(names[i]));
  }
  columns.names = std::move(names);
  return columns;
}

class CsvParser final : public TextParser {
 public:
  explicit CsvParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool reads_comments() const override {
    return columns_.has_value();
  }  // A title may start with '#'.

  bool TryRead(LineSource& lines, Batch& batch) override {
    const InputLine& line = *lines.Peek();
    if (std::optional<Columns> heading =
            line.is_comment() ? std::nullopt : ReadHeading(line.plain)) {
      columns_ = std::move(heading);
      columns_->is_own = absl::StrCat(line.whole, line.ending) == kCsvHeading;
      lines.Advance();
      return true;
    }
    return columns_ && (TakeDivider(lines) || TakeRow(lines, batch));
  }

  // Large files have rows of a classic puzzle, perhaps its solution, and plain numbers.
  size_t ReadPacked(LineSource& lines, size_t most, Batch& batch) override {
    if (!columns_ || std::ranges::count(columns_->may_name_a_rule, true) > 0) return 0;
    std::string_view rest = lines.buffered();
    size_t count = 0;
    while (count < most && PackRow(rest, batch)) ++count;
    if (count > 0) lines.Skip(static_cast<int64_t>(count), lines.buffered().size() - rest.size());
    return count;
  }

 private:
  // Consumes the row only if it is such a one.
  bool PackRow(std::string_view& rows, Batch& batch) const {
    std::array<char, kClassicCells> givens;
    std::array<char, kClassicCells> solution;
    std::string_view id;
    std::string_view rest = rows;
    for (size_t column = 0; column < columns_->names.size(); ++column) {
      if (column > 0 && !absl::ConsumePrefix(&rest, {&columns_->delimiter, 1})) return false;
      if (column == columns_->puzzle || column == columns_->solution) {
        char* const symbols = (column == columns_->puzzle ? givens : solution).data();
        if (rest.size() < kClassicCells || !CopyClassicSymbols(&rest.front(), symbols))
          return false;
        rest.remove_prefix(kClassicCells);
        continue;
      }
      if (column == columns_->title || column == columns_->author || column == columns_->source)
        return false;
      const std::string_view number = {rest.begin(), std::ranges::find_if(rest, [](char c) {
                                         return c != '.' && !absl::ascii_isdigit(c);
                                       })};
      if (number.size() >= kMinSize * kMinSize) return false;
      if (column == columns_->id) id = number;
      rest.remove_prefix(number.size());
    }
    if (!absl::ConsumePrefix(&rest, "\n") && !absl::ConsumePrefix(&rest, "\r\n")) return false;
    // A spreadsheet may have rounded a solution that ends in a blank.
    if (columns_->solution != std::string::npos && solution.back() == '.') return false;
    rows = rest;
    batch.packed().append(givens.data(), givens.size());
    if (columns_->solution != std::string::npos)
      batch.packed_solutions().append(solution.data(), solution.size());
    if (columns_->id != std::string::npos) batch.packed_ids().emplace_back(id);
    return true;
  }

  // The rule below a Markdown heading, or the title of the next table.
  bool TakeDivider(LineSource& lines) const {
    const std::string_view plain = lines.Peek()->plain;
    bool is_divider =
        columns_->delimiter == '|' && plain.find_first_not_of("|-:+= ") == std::string_view::npos;
    const std::string_view words = plain.substr(0, plain.find_last_not_of(kPadding) + 1);
    if (!is_divider && IsWords(words) &&
        (!absl::StrContains(words, columns_->delimiter) || words.starts_with('"'))) {
      int seen = 0;
      lines.LookAhead([&](std::string_view next) {
        if (++seen == 1 || next.find_first_not_of(kPadding) == std::string_view::npos)
          return seen < kMaxSize;
        is_divider = ReadHeading(next).has_value();
        return false;
      });
    }
    if (is_divider) lines.Advance();
    return is_divider;
  }

  bool TakeRow(LineSource& lines, Batch& batch) {
    const InputLine& line = *lines.Peek();
    if (!absl::StrContains(line.text, columns_->delimiter) || line.text.starts_with('{'))
      return false;
    fields_.clear();
    const bool is_quoted =
        SplitCsvLine(RowOf(line), columns_->delimiter, /*is_quoted=*/false, fields_);
    if (!is_quoted && !IsOwnRow(line)) return false;
    const int64_t number = line.number;
    if (!is_quoted) lines.Advance();
    if (is_quoted && !ReadRestOfRow(lines)) {
      batch.Reject(number,
                   "a quote is never closed; close it, or double it if it is part of the text");
    } else {
      AddRow(number, batch);
    }
    return true;
  }

  // What ends a line within quotes is text, though it may look like markup.
  static std::string_view RowOf(const InputLine& line) {
    if (std::ranges::count(line.text, '"') % 2 == 0) return line.text;
    return line.whole.substr(line.text.data() - line.whole.data());
  }

  std::string_view Field(size_t column) const {
    return column < fields_.size() ? std::string_view(fields_[column].text) : "";
  }

  std::string Text(size_t column) const {
    const std::string_view field = Field(column);
    const std::string_view text = NeedsApostrophe(field) ? absl::StripPrefix(field, "'") : field;
    return std::string(fields_[column].was_quoted ? text : absl::StripAsciiWhitespace(text));
  }

  // Less what keeps digits as text in a spreadsheet, and any layout within the cell.
  std::string Cells(size_t column) const {
    std::string cells =
        IsPlain(Field(column)) ? std::string(Field(column)) : PlainText(Field(column));
    if (std::array<char, kClassicCells> symbols;
        cells.size() == kClassicCells && CopyClassicSymbols(cells.data(), symbols.data()))
      return cells;
    const std::string_view layout = cells.starts_with('[') ? "\"'[]," : "\"'=|`";
    std::erase_if(cells, [&](char c) {
      return c <= ' ' || (!IsCellSymbol(c) && absl::StrContains(layout, c));
    });
    return cells;
  }

  // A row whose puzzle is somewhere else, or is commented out, is left to the other parsers.
  bool IsOwnRow(const InputLine& line) const {
    const bool has_puzzle = Field(columns_->puzzle).size() >= kMinSize * kMinSize;
    if (line.is_comment()) return has_puzzle && columns_->puzzle > 0 && !IsWords(line.plain);
    if (has_puzzle) return true;
    return std::ranges::none_of(fields_, [&](const CsvField& field) {
      return !IsWords(field.text) && field.text != Field(columns_->solution);
    });
  }

  // A stray quote must not swallow the next row.
  bool ReadRestOfRow(LineSource& lines) {
    for (size_t bytes = 0; bytes < kMaxRecordBytes;) {
      fields_.back().text += columns_->is_own ? lines.Peek()->ending : "\n";
      lines.Advance();
      const InputLine* const line = lines.Peek();
      if (line == nullptr ||
          (!IsWords(line->plain) && std::ranges::count(line->whole, '"') % 2 == 0 &&
           !IsBareOwnLine(*line)))
        break;
      bytes += line->whole.size() + 1;
      if (SplitCsvLine(line->whole, columns_->delimiter, /*is_quoted=*/true, fields_)) continue;
      lines.Advance();
      return true;
    }
    return false;
  }

  // Nonet's own rows have all their fields, so a line with fewer is text.
  bool IsBareOwnLine(const InputLine& line) const {
    return columns_->is_own &&
           std::ranges::count(line.whole, ',') < std::ranges::count(kCsvHeading, ',');
  }

  // Large files have columns of plain numbers, which need no closer look.
  std::vector<Extra> Extras() const {
    std::vector<Extra> extras;
    for (size_t i = 0; i < columns_->others.size() && !columns_->is_own; ++i) {
      const std::string_view value = Field(columns_->others[i]);
      const bool is_number = value.size() < kMinSize * kMinSize &&
                             value.find_first_not_of("0123456789.") == std::string_view::npos;
      if (!is_number || columns_->may_name_a_rule[i])
        extras.push_back({columns_->names[columns_->others[i]], std::string(value)});
    }
    return extras;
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
    } else if (std::ranges::any_of(fields_, [](const CsvField& field) {
                 return !absl::StripAsciiWhitespace(field.text).empty();
               })) {
      batch.Reject(number, "the row's puzzle column is empty");
    }
    if (puzzle == nullptr) return;
    if (const absl::Status status = ApplyExtras(Extras(), "column", *puzzle); !status.ok()) {
      batch.RejectLatest(status.message());
      return;
    }
    if (columns_->title < fields_.size()) puzzle->set_title(Text(columns_->title));
    if (columns_->author < fields_.size()) puzzle->set_author(Text(columns_->author));
    if (columns_->source < fields_.size()) puzzle->set_source(Text(columns_->source));
    if (columns_->id < fields_.size()) puzzle->set_id(Text(columns_->id));
  }

  Alphabet alphabet_;
  std::optional<Columns> columns_;
  CsvFields fields_;
};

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
  absl::StrAppend(&out, absl::StrJoin(fields, ",", AppendCsvText), "\n");
  return absl::OkStatus();
}

}  // namespace nonet
