#include "tools/formats/drawn/labelled.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/formats/drawn/division.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"

namespace nonet {
namespace {

using Words = std::vector<std::string>;

constexpr size_t kLongestLabelledLine = 400;

bool IsFrameOrBlank(std::string_view plain) {
  return IsRuleLine(plain) || plain.find_first_not_of(" \t,;|-:+=") == std::string_view::npos;
}

// Between delimiters, or bars around each cell, a field may be blank.
Words FieldsIn(std::string_view plain) {
  const std::string text = absl::StrReplaceAll(plain, {{"[,", ""},
                                                       {",]", ""},
                                                       {"[", ""},
                                                       {"]", ""},
                                                       {"\"", ""},
                                                       {"**", ""},
                                                       {"`", ""},
                                                       {"Row ", "R"},
                                                       {"row ", "r"}});
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    Words fields = absl::StrSplit(text, delimiter);
    for (std::string& field : fields) field = BareCell(absl::StripAsciiWhitespace(field));
    const bool are_cells = std::ranges::none_of(
        std::span(fields).subspan(1),
        [](const std::string& field) { return absl::StrContains(field, ' '); });
    if (fields.size() < (delimiter == '|' ? kMinSize + 3 : kMinSize) || !are_cells) continue;
    if (delimiter == '|' && absl::StripAsciiWhitespace(text).starts_with('|'))
      fields.erase(fields.begin());
    return fields;
  }
  return absl::StrSplit(text, absl::ByAnyChar(" \t|!:+()"), absl::SkipEmpty());
}

// Whether the label is the one at this place in a run that starts with `first`. Some pass over I.
bool IsLabel(std::string_view label, std::string_view first, int place) {
  if (first == "A" || first == "a")
    return label.size() == 1 &&
           (label[0] == first[0] + place || (place >= 8 && label[0] == first[0] + place + 1));
  const std::string_view prefix = first.substr(0, first.empty() ? 0 : first.size() - 1);
  const bool is_numbered =
      (first.ends_with('0') || first.ends_with('1')) &&
      std::ranges::none_of(prefix, [](char c) { return IsCellSymbol(c) && c != '_'; });
  return is_numbered && label == absl::StrCat(prefix, first.back() - '0' + place);
}

Words Spread(std::span<const std::string> groups) {
  return absl::StrSplit(absl::StrJoin(groups, ""), absl::ByLength(1));
}

// The labels, if they are all that the line has but for a corner.
Words HeaderIn(std::string_view plain) {
  Words fields = FieldsIn(plain);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  for (const Words& words : {fields, Spread(fields)}) {
    for (size_t corner = 0; corner <= 1 && corner + kMinSize <= words.size(); ++corner) {
      Words labels(words.begin() + static_cast<int>(corner), words.end());
      int place = 0;
      const bool is_corner = corner == 0 || words[0].empty() || !absl::ascii_isdigit(words[0][0]);
      if (is_corner && labels.size() <= kMaxSize &&
          std::ranges::all_of(
              labels, [&](const std::string& label) { return IsLabel(label, labels[0], place++); }))
        return labels;
    }
  }
  return {};
}

// A row's cells, without its label.
Words CellsIn(Words fields, bool has_label, size_t size) {
  const std::string label = has_label ? fields.front() : "";
  if (has_label) fields.erase(fields.begin());
  while (fields.size() > size && fields.back().empty()) fields.pop_back();
  if (fields.size() != size && has_label && !fields.empty() && fields.back() == label &&
      (fields.size() == size + 1 || Spread(fields).size() == size + 1))
    fields.pop_back();
  if (fields.size() != size && Spread(fields).size() == size) return Spread(fields);
  for (std::string& field : fields) field = BareCell(field);
  return fields;
}

// Where cells are left blank, what stands under each label. It is empty if anything stands
// elsewhere.
Words CellsUnder(std::string_view header, const Words& labels, std::string line) {
  Words cells;
  size_t column = 0;
  for (const std::string& label : labels) {
    column = header.find(label, column) + label.size();
    if (label.size() > 1 || column == 0) return {};
    line.resize(std::max(line.size(), column), ' ');
    cells.emplace_back(line[column - 1] == ' ' ? 0 : 1, std::exchange(line[column - 1], ' '));
  }
  return FieldsIn(line).size() == 1 ? cells : Words();
}

// Most lines are puzzles or words, and are let go at little cost.
bool MayStartTable(std::string_view plain) {
  int run = 0;
  int fields = 1;
  for (const char c : plain) {
    const bool is_separator = c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|';
    run = is_separator ? 0 : run + 1;
    fields += is_separator ? 1 : 0;
    if (run > 2 * kMaxSize) return false;
  }
  return fields > 1 && plain.size() <= kLongestLabelledLine &&
         plain.find_first_of("01Aa") != std::string_view::npos;
}

class LabelledTable {
 public:
  // Looks ahead, and returns whether the lines are such a table.
  bool Find(LineSource& lines) {
    const std::string_view first = lines.Peek()->plain;
    if (!MayStartTable(first)) return false;
    header_ = first;
    labels_ = HeaderIn(first);
    const Words fields = FieldsIn(first);
    has_corner_ = !labels_.empty() && !fields[0].starts_with(labels_[0]);
    if (labels_.empty() && (fields.size() < 2 || !IsLabel(fields[0], fields[0], 0))) return false;
    // Without a header, the first row's width gives the size, which the labels must then bear out.
    size_ =
        labels_.empty()
            ? std::max(fields.size() - 1,
                       fields.size() <= kMinSize ? Spread(std::span(fields).subspan(1)).size() : 0)
            : labels_.size();
    if (!BoxShapeFor(static_cast<int>(size_)) || size_ > kMaxSize) return false;

    bool is_header = !labels_.empty();
    int seen = 0;
    lines.LookAhead([&](std::string_view plain) {
      if (!std::exchange(is_header, false) && IsRow(plain)) rows_.emplace_back(plain);
      return ++seen < 6 * kMaxSize && rows_.size() < size_ + (HasRowLabels() ? 0 : 1) &&
             (!labels_.empty() || HasRowLabels());
    });
    if (HasRowLabels())
      return rows_.size() == size_ &&
             (!labels_.empty() || std::ranges::all_of(rows_, [&](const std::string& row) {
               return CellsIn(FieldsIn(row), true, size_).size() == size_;
             }));
    return !labels_.empty() && HasOnlyAHeader();
  }

  void Read(LineSource& lines, const Alphabet& alphabet, Batch& batch) const {
    if (!labels_.empty()) lines.Advance();
    std::vector<Row> rows;
    for (int gap = 0; rows.size() < size_ && lines.Peek() != nullptr; lines.Advance()) {
      const InputLine& line = *lines.Peek();
      if (!IsRow(line.plain)) {
        gap += kRuleGap;
        continue;
      }
      Words cells = CellsIn(FieldsIn(line.plain), HasRowLabels(), size_);
      if (cells.size() != size_ && HasRowLabels())
        cells = std::max(cells, CellsUnder(header_, labels_, std::string(line.plain)),
                         [](const Words& a, const Words& b) { return a.size() < b.size(); });
      rows.push_back({.text = "",
                      .cells = std::move(cells),
                      .line = line.number,
                      .gap = std::exchange(gap, 0)});
    }
    AddGrid(rows, alphabet, batch);
  }

 private:
  // Under a header alone, a row of blank fields is a row of empty cells.
  bool IsRow(std::string_view plain) const {
    if (!IsFrameOrBlank(plain)) return true;
    const Words fields = FieldsIn(plain);
    return !labels_.empty() &&
           (rows_.empty() ? absl::ascii_isalnum(absl::StripLeadingAsciiWhitespace(header_).front())
                          : !HasRowLabels()) &&
           fields.size() >= size_ && std::ranges::all_of(fields, &std::string::empty);
  }

  // Of the rows so far.
  bool HasRowLabels() const {
    std::string first;
    for (int place = 0; const std::string& row : rows_) {
      const Words fields = FieldsIn(row);
      if (place == 0 && !fields.empty()) first = fields[0];
      if (fields.empty() || !IsLabel(fields[0], first, place++)) return false;
      if ((!has_corner_ || fields.size() <= size_) && absl::ascii_isdigit(first[0]) &&
          CellsIn(fields, false, size_).size() == size_ && Spread(fields).size() <= size_)
        return false;
    }
    return true;
  }

  // A first row of 1 to 9, or of a large grid's letters, is no header unless one row too many
  // follows.
  bool HasOnlyAHeader() const {
    const auto is_whole = [&](const std::string& row) {
      const Words cells = CellsIn(FieldsIn(row), false, size_);
      return cells.size() == size_ && std::ranges::all_of(cells, [&](const std::string& cell) {
               return cell.size() <= 2 &&
                      (size_ > kClassicSize || std::ranges::all_of(cell, IsCellSymbol));
             });
    };
    return std::ranges::find_if_not(rows_, is_whole) - rows_.begin() ==
               static_cast<int64_t>(size_) ||
           (rows_.size() > size_ && !HeaderIn(rows_.back()).empty() &&
            std::all_of(rows_.begin(), rows_.end() - 1, is_whole) && labels_[0] != "1");
  }

  std::string header_;
  Words labels_;
  bool has_corner_ = false;
  size_t size_ = 0;
  std::vector<std::string> rows_;
};

class LabelledParser final : public TextParser {
 public:
  explicit LabelledParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    LabelledTable table;
    if (!table.Find(lines)) return false;
    table.Read(lines, alphabet_, batch);
    return true;
  }

  bool takes_titles() const override { return true; }

 private:
  Alphabet alphabet_;
};

}  // namespace

bool StartsLabelledTable(LineSource& lines) { return LabelledTable().Find(lines); }

std::unique_ptr<TextParser> MakeLabelledParser(const ParseOptions& options) {
  return std::make_unique<LabelledParser>(options.alphabet);
}

}  // namespace nonet
