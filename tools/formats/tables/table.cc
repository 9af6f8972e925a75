#include "tools/formats/tables/table.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/symbols.h"
#include "solver/model/types.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/fields/extras.h"
#include "tools/formats/fields/field_names.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/records/jsonl.h"
#include "tools/formats/tables/cell_columns.h"
#include "tools/formats/tables/json_board.h"
#include "tools/io/batch.h"
#include "tools/io/limits.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

using Role = Table::Role;

// In lower case and without signs. Of two columns for one role, the earlier here gets it.
constexpr std::pair<std::string_view, Role> kRoles[] = {{"puzzle", Role::kPuzzle},
                                                        {"puzzles", Role::kPuzzle},
                                                        {"quizzes", Role::kPuzzle},
                                                        {"quiz", Role::kPuzzle},
                                                        {"question", Role::kPuzzle},
                                                        {"givens", Role::kPuzzle},
                                                        {"initial", Role::kPuzzle},
                                                        {"initialboard", Role::kPuzzle},
                                                        {"original", Role::kPuzzle},
                                                        {"grid", Role::kPuzzle},
                                                        {"board", Role::kPuzzle},
                                                        {"sudoku", Role::kPuzzle},
                                                        {"solution", Role::kSolution},
                                                        {"solutions", Role::kSolution},
                                                        {"answer", Role::kSolution},
                                                        {"answers", Role::kSolution},
                                                        {"title", Role::kTitle},
                                                        {"name", Role::kTitle},
                                                        {"author", Role::kAuthor},
                                                        {"source", Role::kSource},
                                                        {"id", Role::kId},
                                                        {"entries", Role::kEntries},
                                                        {"attempt", Role::kEntries},
                                                        {"prediction", Role::kEntries},
                                                        {"predictions", Role::kEntries},
                                                        {"response", Role::kEntries},
                                                        {"completion", Role::kEntries},
                                                        {"modelanswer", Role::kEntries},
                                                        {"modeloutput", Role::kEntries}};

// Its place in that list, or the end.
const auto* FindRole(std::string_view name) {
  std::string letters = absl::AsciiStrToLower(name);
  std::erase_if(letters, [](char c) { return absl::StrContains(" _-*`", c); });
  return std::ranges::find(kRoles, letters, [](const auto& entry) { return entry.first; });
}

std::optional<size_t> ColumnFor(Role role, const Table::Names& names) {
  std::optional<size_t> column;
  const auto* best = std::end(kRoles);
  for (size_t i = 0; i < names.size(); ++i) {
    if (const auto* const entry = FindRole(names[i]); entry < best && entry->second == role) {
      best = entry;
      column = i;
    }
  }
  return column;
}

// Less what keeps digits as text in a spreadsheet, and any layout within the field.
absl::StatusOr<std::string> SymbolsInField(const std::string& field) {
  if (std::array<char, kClassicCells> symbols;
      field.size() == kClassicCells && CopyClassicSymbols(field.data(), symbols.data()))
    return field;
  if (const Json list = field.starts_with('[') ? ParseFieldAsJson(field) : Json(); IsBoard(list))
    return SymbolsOfBoard(list.size() == 1 && list[0].is_string() ? list[0] : list);
  std::string cells = PlainText(field);
  if (IsRoundedNumber(cells)) return cells;
  std::erase_if(cells, [](char c) { return absl::StrContains("\"'=`[]", c); });
  return SymbolsOfBoard(cells);
}

absl::StatusOr<std::string> SymbolsIn(Table::Fields row, size_t first, size_t count) {
  if (count == 0 || first >= row.size()) return "";
  if (count == 1) return SymbolsInField(row[first]);
  std::vector<std::string> cells;
  for (const std::string& field : row.subspan(first, std::min(count, row.size() - first)))
    cells.push_back(field.size() > 1 ? BareCell(PlainText(field)) : field);
  return JoinCells(cells);
}

bool HasBlanks(std::string_view symbols) { return std::ranges::any_of(symbols, IsEmptySymbol); }

// A puzzle or solution, and no hash, long number or map of regions.
bool IsWholeBoard(std::string_view symbols) {
  const std::optional<int> size = SizeWithCells(symbols.size());
  const auto fits = [&](char c) {
    return IsEmptySymbol(c) ||
           (size > kClassicSize ? absl::ascii_isalnum(c) : c >= '1' && c <= '0' + *size);
  };
  return size && std::ranges::all_of(symbols, fits) && !RegionsIn(symbols, *size);
}

}  // namespace

Table::Table(Names names, Columns puzzle, Columns solution)
    : names_(std::move(names)),
      roles_(names_.size(), Role::kUnknown),
      puzzle_(puzzle),
      solution_(solution) {
  // A name is copied for each row.
  for (std::string& name : names_) name.resize(std::min(name.size(), kMaxRowBytes));
  for (const Role role :
       {Role::kSolution, Role::kTitle, Role::kAuthor, Role::kSource, Role::kId, Role::kEntries}) {
    const std::optional<size_t> column = ColumnFor(role, names_);
    if (column && role != Role::kSolution) roles_[*column] = role;
    if (column && role == Role::kSolution && solution_.count == 0 && *column != puzzle_.first)
      solution_ = {*column, 1};
  }
  std::ranges::fill(std::span(roles_).subspan(solution_.first, solution_.count), Role::kSolution);
  std::ranges::fill(std::span(roles_).subspan(puzzle_.first, puzzle_.count), Role::kPuzzle);
  for (size_t i = 0; i < names_.size(); ++i) {
    if (roles_[i] != Role::kUnknown) continue;
    // Beside the true solution, it is somebody's attempt.
    const bool is_answer = absl::StartsWithIgnoreCase(names_[i], "answer") && RoleNamed(names_[i]);
    if (is_answer && !ColumnFor(Role::kEntries, names_)) {
      roles_[i] = Role::kEntries;
    } else if (IsHarmlessName(names_[i])) {
      roles_[i] = Role::kHarmless;
    } else if (NumberMayBeRule(names_[i])) {
      roles_[i] = Role::kPossibleRule;
    }
  }
}

std::optional<Table> Table::FromNames(const Names& names) {
  if (std::vector<size_t> runs = FindCellColumns(names); !runs.empty()) {
    if (runs.size() == 1) return Table(names, {runs[0], kClassicCells}, {});
    return Table(names, {runs[0], kClassicCells}, {runs[1], kClassicCells});
  }
  const std::optional<size_t> column = ColumnFor(Role::kPuzzle, names);
  return column ? std::optional(Table(names, {*column, 1}, {})) : std::nullopt;
}

std::optional<Table> Table::FromRow(const Names& names, Fields row) {
  Columns puzzle;
  Columns solution;
  for (size_t i = 0; i < std::min(names.size(), row.size()); ++i) {
    if (row[i].size() < kMinSize * kMinSize || MayNameARule(names[i])) continue;
    const std::string symbols = SymbolsInField(row[i]).value_or("");
    if (!IsWholeBoard(symbols)) continue;
    if (!HasBlanks(symbols) || RoleNamed(names[i]) == Role::kSolution) {
      if (solution.count == 0) solution = {i, 1};
    } else if (std::exchange(puzzle, {i, 1}).count > 0) {
      return std::nullopt;
    }
  }
  if (puzzle.count == 0) return std::nullopt;
  return Table(names, puzzle, ColumnFor(Role::kSolution, names) ? Columns() : solution);
}

Table Table::FromKeys(const Names& keys, size_t puzzle) {
  Table table(keys, {puzzle, 1}, {});
  table.noun_ = "key";
  return table;
}

std::optional<Role> Table::RoleNamed(std::string_view name) {
  const auto* const entry = FindRole(name);
  return entry != std::end(kRoles) ? std::optional(entry->second) : std::nullopt;
}

bool Table::HasPuzzleIn(Fields row) const {
  return row.size() >= puzzle_.first + puzzle_.count &&
         (has_column_per_cell() || row[puzzle_.first].size() >= kMinSize * kMinSize);
}

std::optional<size_t> Table::ColumnOfEntries(Fields row) const {
  if (const auto named = std::ranges::find(roles_, Role::kEntries); named != roles_.end())
    return named - roles_.begin();
  // Whatever its name, a full grid beside the solution is somebody's attempt.
  for (size_t i = 0; solution_.count > 0 && i < std::min(row.size(), roles_.size()); ++i) {
    if (roles_[i] != Role::kUnknown || row[i].size() < kMinSize * kMinSize ||
        MayNameARule(names_[i]))
      continue;
    const std::string symbols = SymbolsInField(row[i]).value_or("");
    if (IsWholeBoard(symbols) && !HasBlanks(symbols)) return i;
  }
  return std::nullopt;
}

Alphabet Table::AlphabetIn(Fields row, const Alphabet& chosen) const {
  const std::string givens = SymbolsIn(row, puzzle_.first, puzzle_.count).value_or("");
  const std::optional<int> size = SizeWithCells(givens.size());
  if (!size || row[puzzle_.first].starts_with('{')) return "";
  return AlphabetOf(givens, *size, chosen).value_or("");
}

void Table::AddRow(Fields row, const Alphabet& alphabet, int64_t line, Batch& batch) const {
  v1::Puzzle* const puzzle = AddPuzzle(row, alphabet, line, batch);
  if (puzzle == nullptr) return;
  const std::optional<size_t> entries = ColumnOfEntries(row);
  if (entries) {
    const std::string field = *entries < row.size() ? row[*entries] : "";
    puzzle->mutable_progress()->set_entries(
        RespelledEntries(SymbolsInField(field).value_or(field), AlphabetIn(row, alphabet)));
  }
  std::vector<Extra> extras;
  for (size_t i = 0; i < row.size(); ++i) {
    const Role role = i < roles_.size() ? roles_[i] : Role::kUnknown;
    if (row[i].empty() || i == entries) continue;
    if (role == Role::kTitle) puzzle->set_title(row[i]);
    if (role == Role::kAuthor) puzzle->set_author(row[i]);
    if (role == Role::kSource) puzzle->set_source(row[i]);
    if (role == Role::kId) puzzle->set_id(row[i]);
    if (role == Role::kPossibleRule || (role == Role::kUnknown && !IsPlainNumber(row[i])))
      extras.push_back({i < names_.size() ? names_[i] : "", row[i]});
  }
  if (!extras.empty()) ReadExtras(extras, noun_, *puzzle);
}

v1::Puzzle* Table::AddPuzzle(Fields row, const Alphabet& alphabet, int64_t line,
                             Batch& batch) const {
  const absl::StatusOr<std::string> stored = SymbolsIn(row, solution_.first, solution_.count);
  std::string solution = stored.value_or("");
  // A column of that name may count or describe the solutions instead.
  if ((solution.size() < kMinSize * kMinSize && !IsRoundedNumber(solution)) ||
      solution.starts_with('{'))
    solution.clear();
  if (puzzle_.first < row.size() && row[puzzle_.first].starts_with('{')) {
    v1::Puzzle* const record = batch.AddOrReject(line, ParseJsonRecord(row[puzzle_.first]));
    if (record != nullptr) record->set_solution(solution);
    return record;
  }
  absl::StatusOr<std::string> givens = SymbolsIn(row, puzzle_.first, puzzle_.count);
  if (!givens.ok() || givens->empty()) {
    batch.Reject(line,
                 givens.ok() ? "the row's puzzle column is empty" : givens.status().message());
    return nullptr;
  }
  // The names of two runs of cells need not tell which is which.
  if (solution_.count > 1 && !HasBlanks(*givens) && HasBlanks(solution)) givens->swap(solution);
  v1::Puzzle* const puzzle = AddSymbols(*givens, solution, alphabet, line, batch);
  if (!stored.ok()) batch.Reject(line, absl::StrCat("its solution: ", stored.status().message()));
  return puzzle;
}

}  // namespace nonet
