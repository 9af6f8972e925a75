#include "tools/formats/plain/json.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/fpuzzles/reading.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/bracketed_text.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/records/jsonl.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using Json = nlohmann::json;

// Keys under which a board stands, or something that holds boards.
constexpr std::string_view kBoardKeys[] = {"puzzle",  "board",  "value",  "grid",     "quiz",
                                           "mission", "sudoku", "data",   "newboard", "grids",
                                           "puzzles", "boards", "result", "results",  "items"};
constexpr std::string_view kRuleKeys[] = {"cages",       "regions",  "rules",
                                          "constraints", "diagonal", "diagonals"};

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

// Walks one document. An error names the path to its place, such as "grids[2].value".
class Walk {
 public:
  Walk(const Alphabet& alphabet, int64_t line, Batch& batch)
      : alphabet_(alphabet), line_(line), batch_(batch) {}

  void Visit(const Json& value, const std::string& path) {
    if (IsBoard(value)) {
      AddBoard(value, Json::object(), path);
    } else if (value.is_object()) {
      VisitObject(value, path);
    } else if (value.is_array()) {
      for (size_t i = 0; i < value.size() && faults_ < kMostFaults; ++i)
        Visit(value[i], absl::StrCat(path, "[", i, "]"));
    } else {
      Reject(path, "this is not a puzzle");
    }
  }

 private:
  static constexpr int kMostFaults = 10'000;

  void Reject(const std::string& path, std::string_view cause) {
    batch_.Reject(line_, absl::StrCat(path, path.empty() ? "" : ": ", cause,
                                      ++faults_ == kMostFaults ? "; the rest is not read" : ""));
  }

  void Add(absl::StatusOr<v1::Puzzle> puzzle, const std::string& path) {
    puzzle.ok() ? void(batch_.Add(line_) = *std::move(puzzle))
                : Reject(path, puzzle.status().message());
  }

  void VisitObject(const Json& object, const std::string& path) {
    if (IsFPuzzles(object)) {
      Add(ReadFPuzzles(object), path);
      return;
    }
    if (IsRecord(object)) {
      Add(ParseJsonRecord(object.dump()), path);
      return;
    }
    std::vector<std::pair<std::string, const Json*>> holders;
    for (const std::string_view key : kBoardKeys) {
      const Json* const value = Find(object, key);
      const bool is_text = value != nullptr && value->is_string() && key == "puzzle";
      if (value != nullptr && (value->is_structured() || IsBoard(*value) || is_text)) {
        holders.emplace_back(absl::StrCat(path, path.empty() ? "" : ".", key), value);
      }
    }
    if (holders.empty()) {
      Add(ParseJsonRecord(object.dump()), path);
      return;
    }
    for (const std::string_view key : kRuleKeys) {
      const Json* const value = Find(object, key);
      if (value != nullptr && (value->is_boolean() ? value->get<bool>() : !value->empty())) {
        Reject(path, absl::StrCat("it has '", key, "' in a form that Nonet does not know"));
        return;
      }
    }
    // Beside a board, another is the same puzzle in another state.
    const auto board =
        std::ranges::find_if(holders, [](const auto& holder) { return IsBoard(*holder.second); });
    if (board != holders.end()) {
      AddBoard(*board->second, object, board->first);
      return;
    }
    for (const auto& [place, value] : holders) Visit(*value, place);
  }

  void AddBoard(const Json& board, const Json& owner, const std::string& path) {
    const absl::StatusOr<std::string> givens = SymbolsOf(board);
    if (!givens.ok()) {
      Reject(path, givens.status().message());
      return;
    }
    const Json* const stored = Find(owner, "solution");
    const absl::StatusOr<std::string> solution =
        stored != nullptr && IsBoard(*stored) ? SymbolsOf(*stored) : "";
    absl::StatusOr<v1::Puzzle> puzzle = ParseSymbols(*givens, solution.value_or(""), alphabet_);
    if (puzzle.ok()) {
      puzzle->set_title(TextAt(owner, Find(owner, "title") != nullptr ? "title" : "name"));
      puzzle->set_author(TextAt(owner, "author"));
      puzzle->set_source(TextAt(owner, "source"));
    }
    Add(std::move(puzzle), path);
    if (!solution.ok()) Reject(path, absl::StrCat("its solution: ", solution.status().message()));
  }

  const Alphabet& alphabet_;
  int64_t line_;
  Batch& batch_;
  int faults_ = 0;
};

// "[Puzzle]" is a heading, and "[5,3,0,0,7,0,0,0,0]," is a row of a grid.
bool StartsJson(std::string_view line) {
  line = absl::StripAsciiWhitespace(line);
  if (!absl::ConsumePrefix(&line, "[")) return line.starts_with('{');
  line = absl::StripLeadingAsciiWhitespace(line);
  if (line.empty() || line.front() == '[' || line.front() == '{') return true;
  const bool starts_value =
      absl::ascii_isdigit(line.front()) || line.front() == '"' || line.starts_with("null");
  if (!starts_value || !absl::StrContains(line.substr(0, line.find(']')), ','))
    return line.front() == '"';
  return !absl::StrContains(line, ']') || line.size() > kClassicCells;
}

class JsonParser final : public TextParser {
 public:
  explicit JsonParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    if (!StartsJson(lines.Peek()->plain)) return false;
    const int64_t number = lines.Peek()->number;
    const absl::StatusOr<std::string> text = ReadBracketedText(lines);
    if (!text.ok()) {
      batch.Reject(number, text.status().message());
    } else if (absl::StatusOr<v1::Puzzle> record = ParseJsonRecord(*text); record.ok()) {
      batch.Add(number) = *std::move(record);
    } else {
      ReadDocument(*text, number, batch);
    }
    return true;
  }

 private:
  void ReadDocument(const std::string& text, int64_t number, Batch& batch) const {
    try {
      const Json document =
          Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
      Walk(alphabet_, number, batch).Visit(document, "");
    } catch (const Json::parse_error& error) {
      const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
      const std::string_view message = error.what();
      batch.Reject(number + std::ranges::count(before, '\n'),
                   absl::StrCat("damaged JSON", message.substr(message.find(": "), 200)));
    } catch (const Json::exception&) {
      batch.Reject(number, "damaged JSON: a number is out of range");
    }
  }

  Alphabet alphabet_;
};

}  // namespace

std::unique_ptr<TextParser> MakeJsonParser(const ParseOptions& options) {
  return std::make_unique<JsonParser>(options.alphabet);
}

}  // namespace nonet
