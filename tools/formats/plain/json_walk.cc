#include "tools/formats/plain/json_walk.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "nlohmann/json.hpp"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/formats/fpuzzles/reading.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/records/jsonl.h"
#include "tools/formats/rule_reading/extras.h"
#include "tools/formats/sudokumaker/maker_json.h"
#include "tools/formats/sudokupad/pad_json.h"
#include "tools/io/batch.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// The documents of setters' editors.
struct Editor {
  bool (*recognizes)(const Json& object);
  absl::StatusOr<v1::Puzzle> (*read)(const Json& object);
};

constexpr Editor kEditors[] = {
    {IsFPuzzles, ReadFPuzzles}, {IsSudokuPad, ReadSudokuPad}, {IsSudokuMaker, ReadSudokuMaker}};

const Editor* EditorOf(const Json& object) {
  const Editor* const editor =
      std::ranges::find_if(kEditors, [&](const Editor& each) { return each.recognizes(object); });
  return editor != std::end(kEditors) ? editor : nullptr;
}

// Keys under which a board stands, or something that holds boards.
constexpr std::string_view kBoardKeys[] = {"puzzle",  "board",  "value",  "grid",     "quiz",
                                           "mission", "sudoku", "data",   "newboard", "grids",
                                           "puzzles", "boards", "result", "results",  "items"};
constexpr std::string_view kStartKeys[] = {"givens",   "initial", "initialboard",
                                           "original", "start",   "clues"};
constexpr std::string_view kOwnKeysOfBoards[] = {"solution", "title", "name", "author", "source"};

const Json* Find(const Json& object, std::string_view key) {
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (absl::EqualsIgnoreCase(member.key(), key)) return &*member;
  }
  return nullptr;
}

std::string TextAt(const Json& object, std::string_view key) {
  const Json* const value = Find(object, key);
  return value != nullptr && value->is_string() ? value->get<std::string>() : "";
}

bool IsCell(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>().size() <= 3 : value.is_primitive();
}

bool IsRow(const Json& value) {
  if (value.is_string()) return value.get_ref<const std::string&>().size() <= kMaxSize;
  return value.is_array() && value.size() <= kMaxSize && std::ranges::all_of(value, IsCell);
}

// A list of 4x4 puzzles has elements that could be rows, but seldom as many as they are long.
bool IsBoard(const Json& value) {
  if (value.is_string()) return value.get_ref<const std::string&>().size() >= kMinSize * kMinSize;
  if (value.is_number_float()) return value.get<double>() > 1e15;
  if (!value.is_array() || value.empty()) return false;
  if (std::ranges::all_of(value, IsCell)) return true;
  const Json& first = value.front();
  const size_t width =
      first.is_string() ? first.get_ref<const std::string&>().size() : first.size();
  return std::ranges::all_of(value, IsRow) &&
         (width != kMinSize * kMinSize || value.size() > kClassicSize);
}

void AppendCells(const Json& value, std::vector<std::string>& cells) {
  if (value.is_string()) {
    for (const char symbol : PlainText(value.get<std::string>()))
      cells.emplace_back(symbol == ' ' ? 0 : 1, symbol);
    return;
  }
  for (const Json& cell : value) {
    if (cell.is_string()) {
      cells.emplace_back(absl::StripAsciiWhitespace(PlainText(cell.get<std::string>())));
    } else {
      cells.push_back(cell.is_null() ? "" : std::string(absl::StripSuffix(cell.dump(), ".0")));
    }
  }
}

absl::StatusOr<std::string> SymbolsOf(const Json& board) {
  if (board.is_number())
    return absl::InvalidArgumentError("it is a number, which has lost digits; put it in quotes");
  if (board.is_string()) {
    std::string symbols = PlainText(board.get<std::string>());
    if (!SizeWithCells(symbols.size()))
      std::erase_if(symbols, [](char c) { return c <= ' ' || c == ',' || c == '|'; });
    std::ranges::replace(symbols, ' ', '.');
    return symbols;
  }
  std::vector<std::string> cells;
  if (std::ranges::all_of(board, IsCell)) {
    AppendCells(board, cells);
    return JoinCells(cells);
  }
  for (size_t row = 0; row < board.size(); ++row) {
    AppendCells(board[row], cells);
    if (const size_t width = cells.size() - row * board.size(); width != board.size()) {
      return absl::InvalidArgumentError(absl::StrFormat("row %d has %s, in a grid of %s", row + 1,
                                                        Plural(width, "cell"),
                                                        Plural(board.size(), "row")));
    }
  }
  return JoinCells(cells);
}

// A record's `grids` are corners, where those of other programs are boards.
bool IsRecord(const Json& object) {
  const Json* const grids = Find(object, "grids");
  return grids != nullptr && grids->is_array() && !grids->empty() &&
         (object.contains("givens") || grids->front().contains("row") ||
          grids->front().contains("column"));
}

bool HasWholeBoard(const Json& value) {
  return IsBoard(value) && !value.is_number() &&
         SizeWithCells(SymbolsOf(value).value_or("").size());
}

// A board that is no solution and no map of regions, or something that holds one.
bool MayHoldPuzzle(const Json& value) {
  constexpr size_t kShortestDamaged = 70;
  if (const std::string text = value.is_string() ? TextIn(value) : "";
      text.size() >= kShortestDamaged && !SizeWithCells(text.size()))
    return std::ranges::all_of(text, IsCellSymbol) && std::ranges::any_of(text, IsEmptySymbol);
  if (!HasWholeBoard(value))
    return !IsBoard(value) && value.is_structured() &&
           (EditorOf(value) != nullptr || value.contains("givens") ||
            std::ranges::any_of(value, MayHoldPuzzle));
  const std::string symbols = *SymbolsOf(value);
  const auto cells = std::ranges::count_if(symbols, IsCellSymbol);
  return std::ranges::any_of(symbols, IsEmptySymbol) &&
         (cells == std::ssize(symbols) || symbols.size() > kClassicCells) &&
         !RegionsIn(symbols, *SizeWithCells(symbols.size()));
}

// A list has its items between commas.
std::string Flattened(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_array()
             ? absl::StrJoin(value, ",",
                             [](std::string* out, const Json& item) { *out += Flattened(item); })
             : value.dump();
}

// Walks one document. An error names the line and the path, such as "grids[2].value".
class JsonWalk {
 public:
  JsonWalk(std::string_view text, int64_t first_line, const Alphabet& alphabet, Batch& batch)
      : first_line_(first_line), alphabet_(alphabet), batch_(batch) {
    for (size_t end = text.find('\n'); end != std::string_view::npos;
         end = text.find('\n', end + 1))
      line_ends_.push_back(end);
  }

  void Visit(const Json& value, const std::string& path) {
    if (IsBoard(value)) {
      AddBoard(value, Json::object(), path);
    } else if (value.is_object()) {
      VisitObject(value, path);
    } else if (value.is_array()) {
      for (size_t i = 0; i < value.size() && faults_ < kMostFaults; ++i)
        Visit(value[i], absl::StrCat(path, "[", i, "]"));
    } else {
      Reject(value, path, "this is not a puzzle");
    }
  }

 private:
  using Holders = std::vector<std::pair<std::string, const Json*>>;  // by key
  static constexpr int kMostFaults = 10'000;

  int64_t LineOf(const Json& value) const {
    return value.start_pos() == std::string::npos
               ? first_line_
               : first_line_ +
                     (std::ranges::lower_bound(line_ends_, value.start_pos()) - line_ends_.begin());
  }

  void Reject(const Json& value, const std::string& path, std::string_view cause) {
    batch_.Reject(LineOf(value),
                  absl::StrCat(Printable(path), path.empty() ? "" : ": ", cause,
                               ++faults_ == kMostFaults ? "; the rest is not read" : ""));
  }

  void Add(absl::StatusOr<v1::Puzzle> puzzle, const Json& value, const std::string& path) {
    puzzle.ok() ? void(batch_.Add(LineOf(value)) = *std::move(puzzle))
                : Reject(value, path, puzzle.status().message());
  }

  static Holders KnownHolders(const Json& object) {
    Holders holders;
    for (const std::string_view key : kBoardKeys) {
      const Json* const value = Find(object, key);
      const bool is_text = value != nullptr && value->is_string() && key == "puzzle";
      if (value != nullptr && (value->is_structured() || IsBoard(*value) || is_text))
        holders.emplace_back(key, value);
    }
    return holders;
  }

  static Holders OtherHolders(const Json& object) {
    Holders holders;
    for (const auto& [key, value] : object.items()) {
      if (!absl::StartsWithIgnoreCase(key, "sol") && !MayNameARule(key) && MayHoldPuzzle(value))
        holders.emplace_back(key, &value);
    }
    std::ranges::sort(holders, {}, [](const auto& holder) { return holder.second->start_pos(); });
    return holders;
  }

  // The puzzle's board, if the object has one, and then what holds further puzzles. None, for a
  // record.
  static absl::StatusOr<Holders> HoldersIn(const Json& object) {
    if (IsRecord(object)) return Holders();
    if (object.contains("0") && (object.size() == 1 || object.contains("1")))
      return absl::InvalidArgumentError(
          "its keys are numbers, which may be of rows or of columns; save it as lists, as pandas "
          "does with orient='values'");
    Holders known = KnownHolders(object);
    const Json* const givens = Find(object, "givens");
    if (known.empty() &&
        ((givens != nullptr && givens->is_string()) || ParseJsonRecord(object.dump()).ok()))
      return Holders();
    Holders others = OtherHolders(object);
    const auto is_board = [](const auto& holder) { return IsBoard(*holder.second); };
    const auto board = std::ranges::find_if(known, is_board);
    if (board == known.end() && !known.empty()) return known;

    // Beside a board, another is the same puzzle in another state. The one to read is the start.
    const auto boards = std::ranges::stable_partition(others, std::not_fn(is_board));
    const auto start = std::ranges::find_if(others, [&](const auto& holder) {
      return is_board(holder) &&
             std::ranges::count(kStartKeys, absl::AsciiStrToLower(holder.first)) > 0;
    });
    Holders holders;
    if (board != known.end() && (board->first == "puzzle" || boards.empty() ||
                                 (start == others.end() && MayHoldPuzzle(*board->second)))) {
      holders = {*board};
    } else if (start != others.end() || boards.size() == 1) {
      holders = {start != others.end() ? *start : boards[0]};
    } else if (!boards.empty()) {
      return absl::InvalidArgumentError(
          absl::StrCat("both ", Quoted(boards[0].first), " and ", Quoted(boards[1].first),
                       " could be the puzzle; put it under the key 'puzzle'"));
    }
    // A list of boards beside a game is its history.
    for (const auto& holder : std::ranges::subrange(others.begin(), boards.begin())) {
      const Json& item = holder.second->is_array() ? holder.second->front() : *holder.second;
      if (known.empty() || item.contains("puzzle")) holders.push_back(holder);
    }
    return holders;
  }

  void VisitObject(const Json& object, const std::string& path) {
    if (const Editor* const editor = EditorOf(object)) {
      Add(editor->read(object), object, path);
      return;
    }
    const absl::StatusOr<Holders> holders = HoldersIn(object);
    if (!holders.ok() || holders->empty()) {
      Add(holders.ok() ? ParseRecord(object) : holders.status(), object, path);
      return;
    }
    // What stands beside a holder bears on all the boards within it.
    const size_t inherited = extras_.size();
    for (const auto& [key, value] : object.items()) {
      const auto is_it = [&](std::string_view known) { return absl::EqualsIgnoreCase(key, known); };
      if (std::ranges::count(*holders, &value, &Holders::value_type::second) == 0 &&
          std::ranges::none_of(kOwnKeysOfBoards, is_it))
        AddExtras(key, value);
    }
    for (const auto& [key, value] : *holders) {
      const std::string inner = absl::StrCat(path, path.empty() ? "" : ".", key);
      IsBoard(*value) ? AddBoard(*value, object, inner) : Visit(*value, inner);
    }
    extras_.resize(inherited);
  }

  static absl::StatusOr<v1::Puzzle> ParseRecord(const Json& object) {
    absl::StatusOr<v1::Puzzle> record = ParseJsonRecord(object.dump());
    if (record.ok() || object.contains("givens") || object.contains("size")) return record;
    return absl::InvalidArgumentError(absl::StrCat(
        "no value here is a board, as a string or lists of cells would be, and it is no record (",
        record.status().message(), ")"));
  }

  // Within such as "meta": {"variant": "x"}, a key's name is its whole path.
  void AddExtras(const std::string& key, const Json& value) {
    if (!value.is_object()) {
      if (Extra extra = {key, Flattened(value)}; MayBearOnRules(extra))
        extras_.push_back(std::move(extra));
      return;
    }
    for (const auto& [inner_key, inner] : value.items()) {
      if (inner_key != "title" && (inner_key != "name" || !key.starts_with("meta")))
        AddExtras(absl::StrCat(key, ".", inner_key), inner);
    }
  }

  void AddBoard(const Json& board, const Json& owner, const std::string& path) {
    const absl::StatusOr<std::string> givens = SymbolsOf(board);
    if (!givens.ok()) {
      Reject(board, path, givens.status().message());
      return;
    }
    const Json* const stored = Find(owner, "solution");
    const absl::StatusOr<std::string> solution =
        stored != nullptr && IsBoard(*stored) ? SymbolsOf(*stored) : "";
    absl::StatusOr<v1::Puzzle> puzzle = ParseSymbols(*givens, solution.value_or(""), alphabet_);
    if (const absl::Status status =
            puzzle.ok() ? ApplyExtras(extras_, "key", *puzzle) : absl::OkStatus();
        !status.ok())
      puzzle = status;
    if (puzzle.ok()) {
      puzzle->set_title(TextAt(owner, Find(owner, "title") != nullptr ? "title" : "name"));
      puzzle->set_author(TextAt(owner, "author"));
      puzzle->set_source(TextAt(owner, "source"));
    }
    Add(std::move(puzzle), board, path);
    if (!solution.ok())
      Reject(*stored, path, absl::StrCat("its solution: ", solution.status().message()));
  }

  int64_t first_line_;
  std::vector<size_t> line_ends_;
  const Alphabet& alphabet_;
  Batch& batch_;
  std::vector<Extra> extras_;
  int faults_ = 0;
};

}  // namespace

void AddPuzzlesIn(const Json& document, std::string_view text, int64_t first_line,
                  const Alphabet& alphabet, Batch& batch) {
  JsonWalk(text, first_line, alphabet, batch).Visit(document, "");
}

}  // namespace nonet
