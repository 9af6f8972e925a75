#include "tools/formats/drawn/row.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "solver/model/types.h"
#include "tools/formats/parsing/alphabet.h"

namespace nonet {
namespace {

constexpr std::string_view kSeparators = " \t|!:+,;[](){}\"'";
constexpr std::string_view kFillers = "-_*";

// Cells written in groups make at most five groups.
constexpr size_t kFewestSpacedCells = 6;

std::vector<std::string> SplitFields(std::string_view text) {
  const size_t delimiter = text.find_first_of("\t;,");
  if (delimiter == std::string_view::npos || text.find_first_of(kBars) != std::string_view::npos)
    return {};
  std::vector<std::string> fields = absl::StrSplit(text, text[delimiter]);
  for (std::string& field : fields) {
    std::erase_if(field, [](char c) { return absl::StrContains("\"'[](){}", c); });
    field = BareCell(absl::StripAsciiWhitespace(field));
    if (field.size() > 2) return {};
  }
  if (fields.size() < kMinSize) fields.clear();
  return fields;
}

// Pencil marks may carry signs.
bool IsRowSymbol(char c) { return IsCellSymbol(c) || c == '#' || c == '^'; }

// Words have letters too, but in both cases, or late in the alphabet, or in groups of any length.
bool IsRowOfLetters(const Row& row, std::string_view symbols) {
  const char last_letter = row.width() == kMaxSize ? 'Y' : 'P';
  const auto fits = [&](char c) {
    return IsRowSymbol(c) || (absl::ascii_isalpha(c) && absl::ascii_toupper(c) <= last_letter);
  };
  const std::vector<std::string_view> groups =
      absl::StrSplit(row.text, absl::ByAnyChar(kSeparators), absl::SkipEmpty());
  const auto is_even = [&](std::string_view group) {
    return group.size() == groups.front().size();
  };
  const auto is_upper = [](char c) { return absl::ascii_isupper(c) && c != 'X'; };
  const auto is_lower = [](char c) { return absl::ascii_islower(c) && c != 'x'; };
  return (row.width() > kClassicSize || row.has_bars()) && std::ranges::all_of(symbols, fits) &&
         std::ranges::all_of(groups, is_even) &&
         !(std::ranges::any_of(symbols, is_upper) && std::ranges::any_of(symbols, is_lower));
}

bool HasShapeOfRow(const Row& row) {
  constexpr size_t kLongestCell = 12;
  const auto filled =
      std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
  const auto is_short = [](const std::string& cell) { return cell.size() <= kLongestCell; };
  return filled <= kMaxSize && std::ranges::all_of(row.cells, is_short) &&
         (row.width() >= kMinSize || absl::StrContains(row.text, '|'));
}

}  // namespace

char Row::Filler() const {
  const std::string symbols = absl::StrJoin(cells, "");
  if (symbols.empty()) return ' ';
  const bool is_uniform = symbols.find_first_not_of(symbols.front()) == std::string::npos;
  return is_uniform && absl::StrContains(kFillers, symbols.front()) ? symbols.front() : '\0';
}

std::string BareCell(std::string_view cell) {
  if (cell.size() <= 1) return std::string(cell);
  if (absl::EqualsIgnoreCase(cell, "nan") || cell == "NA" || cell == "<NA>" || cell == "None")
    return "";
  double number = 0;
  const bool is_decimal = (cell.size() > 2 && cell.size() <= 4 && cell.ends_with(".0")) ||
                          absl::StrContains(cell, "0e") || absl::StrContains(cell, "E+0");
  const bool is_whole = is_decimal && absl::SimpleAtod(cell, &number) && number >= -1 &&
                        number <= kMaxSize && number == std::floor(number);
  return is_whole ? absl::StrCat(number) : std::string(cell);
}

Row SplitRow(std::string_view plain) {
  Row row = {.text = std::string(plain), .cells = SplitFields(plain)};
  const bool has_bar_after_each = std::ranges::count(plain, '|') > kMinSize + 1;
  if (has_bar_after_each && std::ranges::any_of(plain, absl::ascii_isdigit))
    plain = row.text = absl::StrReplaceAll(plain, {{"**", ""}});
  row.is_delimited = !row.cells.empty();
  if (row.is_delimited) return row;
  row.cells = absl::StrSplit(absl::StrReplaceAll(plain, {{"e+0", "e0"}}),
                             absl::ByAnyChar(kSeparators), absl::SkipEmpty());
  for (std::string& cell : row.cells) {
    if (row.cells.size() >= kFewestSpacedCells) cell = BareCell(cell);
  }
  const bool has_whole_numbers =
      row.cells.size() >= kMinSize &&
      std::ranges::all_of(
          row.cells, [](const std::string& cell) { return cell.size() == 1 || cell == "-1"; }) &&
      !row.has_bars();
  if (row.cells.size() < kFewestSpacedCells && !has_whole_numbers) {
    const std::string symbols = absl::StrJoin(row.cells, "");
    row.cells.clear();
    for (const char symbol : symbols) row.cells.emplace_back(1, symbol);
  }
  return row;
}

bool IsRuleLine(std::string_view plain) {
  if (plain.find_first_not_of("-=_*~+.'`/\\|!: \t") != std::string_view::npos) return false;
  std::string strokes(plain);
  std::erase_if(strokes, [](char c) { return absl::StrContains("|! \t", c); });
  if (strokes.find_first_not_of(".:") == std::string::npos) return false;
  const bool may_be_cells = strokes.size() >= kMinSize && strokes.size() <= kMaxSize &&
                            absl::StrContains(kFillers, strokes.front());
  return !may_be_cells || strokes.find_first_not_of(strokes.front()) != std::string::npos;
}

bool IsGridRow(const Row& row, const Alphabet& alphabet) {
  if (!HasShapeOfRow(row)) return false;
  const std::string symbols = absl::StrJoin(row.cells, "");
  const auto is_known = [&](char c) {
    return IsRowSymbol(c) || absl::StrContains(alphabet, absl::ascii_toupper(c));
  };
  return std::ranges::all_of(symbols, is_known) || IsRowOfLetters(row, symbols);
}

bool IsMistypedRow(const Row& row) {
  const std::string symbols = absl::StrJoin(row.cells, "");
  return HasShapeOfRow(row) &&
         4 * std::ranges::count_if(symbols, IsRowSymbol) >= 3 * std::ssize(symbols);
}

int CommonWidth(std::span<const Row> rows) {
  std::map<int, int> counts;
  int common = 0;
  for (const Row& row : rows) {
    const int count = ++counts[row.width()];
    if (count > counts[common]) common = row.width();
  }
  return common;
}

}  // namespace nonet
