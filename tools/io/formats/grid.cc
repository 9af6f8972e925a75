#include "tools/io/formats/grid.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/rules.h"
#include "solver/board/types.h"
#include "solver/record/conversion.h"
#include "tools/io/batch.h"
#include "tools/io/drawing.h"
#include "tools/io/formats/line.h"
#include "tools/io/line_source.h"
#include "tools/io/printable.h"
#include "tools/io/text_parser.h"

namespace nonet {
namespace {

bool IsRuleLine(std::string_view line) {
  return line.find_first_not_of("+-=| \t") == std::string_view::npos &&
         line.find_first_of("-=") != std::string_view::npos;
}

// The line's cells, or nothing if it is not a row.
std::string CellsOf(std::string_view line) {
  std::string cells;
  for (const char c : line) {
    if (c == '.' || absl::ascii_isdigit(c) || (c >= 'A' && c <= 'P')) {
      cells += c;
    } else if (c != ' ' && c != '\t' && c != '|') {
      return "";
    }
  }
  return cells;
}

// Sixteen symbols, none above 4, are a whole puzzle and not a row.
bool IsSmallestPuzzle(std::string_view line) {
  line = absl::StripAsciiWhitespace(line);
  return line.size() == size_t{kMinSize} * kMinSize &&
         line.find_first_not_of(".01234") == std::string_view::npos;
}

absl::Status ToGrid(const std::string& cells, int rows, int size, Grid& grid) {
  if (rows == size && ValidateSize(size).ok()) return grid.Parse(cells, size);
  if (rows == 1 && size == kMinSize * kMinSize) return grid.Parse(cells, kMinSize);
  return absl::InvalidArgumentError(
      absl::StrCat("no Sudoku grid has ", Plural(rows, "row"), " of ", Plural(size, "cell")));
}

class GridParser final : public TextParser {
 public:
  bool TryRead(LineSource& lines, Batch& batch) override {
    if (!IsRuleLine(lines.Peek()->text) && CellsOf(lines.Peek()->text).empty()) return false;
    const int64_t first_line = lines.Peek()->number;
    std::string cells;
    int size = 0;
    int rows = 0;
    bool is_ragged = false;
    for (const Line* line = nullptr; (line = lines.Peek()) != nullptr; lines.Advance()) {
      if (IsRuleLine(line->text)) continue;
      const std::string row = CellsOf(line->text);
      if (row.empty() || row.size() > kMaxSize || IsSmallestPuzzle(line->text)) break;
      if (rows++ == 0) size = static_cast<int>(row.size());
      if (std::ssize(row) != size && !is_ragged) {
        is_ragged = true;
        batch.Reject(line->number,
                     absl::StrCat("a row of ", row.size(), " cells in a grid of ", size));
      }
      if (rows <= size) cells += row;
    }
    if (rows == 0) return lines.Peek() == nullptr || lines.Peek()->number != first_line;
    if (is_ragged) return true;
    Grid grid;
    if (const absl::Status status = ToGrid(cells, rows, size, grid); !status.ok()) {
      batch.Reject(first_line, status.message());
    } else {
      batch.Add(first_line).set_givens(grid.Symbols());
    }
    return true;
  }
};

}  // namespace

std::unique_ptr<TextParser> MakeGridParser() { return std::make_unique<GridParser>(); }

absl::Status AppendGrid(const v1::Puzzle& puzzle, std::string& out) {
  Problem problem;
  if (absl::Status status = ToProblem(puzzle, problem); !status.ok()) return status;
  const std::string drawing = Draw(*problem.topology, problem.givens, {});
  if (HasOnlyGivens(puzzle)) {
    out += drawing;
    return absl::OkStatus();
  }
  out += AsComment(drawing + DescribeRules(problem.topology->rules()));
  return AppendLine(puzzle, out);
}

}  // namespace nonet
