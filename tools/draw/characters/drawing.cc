#include "tools/draw/characters/drawing.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/characters/walls.h"

namespace nonet {
namespace {

struct Corners {
  std::string_view left;
  std::string_view middle;
  std::string_view right;
};

std::string RuleLine(int size, BoxShape box, Corners corners, TextStyle style) {
  if (!style.unicode) corners = {.left = "+", .middle = "+", .right = "+"};
  std::string line(corners.left);
  for (int column = 0; column < size; column += box.width) {
    for (int i = 0; i <= 2 * box.width; ++i) line += style.unicode ? "─" : "-";
    line += column + box.width < size ? corners.middle : corners.right;
  }
  return line + "\n";
}

std::string CellText(const Grid& grid, Cell cell, TextStyle style, const Emphasis& emphasis) {
  const std::optional<Digit> digit = grid[cell];
  std::string symbol(1, digit ? SymbolOf(*digit) : '.');
  if (!style.colour) return symbol;
  if (std::ranges::find(emphasis.marked, cell) != emphasis.marked.end()) {
    return absl::StrCat("\x1b[1;7;31m", symbol, "\x1b[0m");
  }
  const bool is_given = emphasis.givens != nullptr && (*emphasis.givens)[cell];
  return is_given ? absl::StrCat("\x1b[1m", symbol, "\x1b[0m") : symbol;
}

}  // namespace

std::string Draw(const Topology& topology, const Grid& grid, TextStyle style,
                 const Emphasis& emphasis) {
  const int size = topology.size();
  const auto symbol_of = [&](Cell cell) { return CellText(grid, cell, style, emphasis); };
  const bool has_only_boxes = topology.rules().regions.empty() && topology.cages().empty() &&
                              std::ssize(topology.houses()) == 3 * size;
  if (!has_only_boxes) return DrawWithWalls(topology, style.unicode, symbol_of);

  const BoxShape box = *BoxShapeFor(size);
  const std::string_view bar = style.unicode ? "│" : "|";

  std::string drawing = RuleLine(size, box, {"┌", "┬", "┐"}, style);
  for (int row = 0; row < size; ++row) {
    if (row > 0 && row % box.height == 0) drawing += RuleLine(size, box, {"├", "┼", "┤"}, style);
    for (int column = 0; column < size; ++column) {
      if (column % box.width == 0) absl::StrAppend(&drawing, bar, " ");
      absl::StrAppend(&drawing, symbol_of(Cell(row * size + column)), " ");
    }
    absl::StrAppend(&drawing, bar, "\n");
  }
  return drawing + RuleLine(size, box, {"└", "┴", "┘"}, style);
}

std::string DescribeRules(const Rules& rules) {
  std::string lines;
  if (!rules.regions.empty()) lines += "Jigsaw: each outlined region holds every digit once.\n";
  if (!rules.cages.empty()) {
    lines +=
        "Killer: the digits in a cage differ, and add up to the number on its top edge.\n"
        "Dotted lines are box or region borders that run through a cage.\n";
  }
  if (rules.main_diagonal || rules.anti_diagonal) {
    lines += "Diagonal: each diagonal of cells in ( ) holds every digit once.\n";
  }
  if (rules.windows) lines += "Windoku: each window of cells in [ ] holds every digit once.\n";
  if (rules.anti_knight) lines += "Anti-knight: cells a knight's move apart differ.\n";
  if (rules.anti_king) lines += "Anti-king: cells that touch at a corner differ.\n";
  return lines;
}

std::string SideBySide(std::span<const std::string> drawings) {
  constexpr size_t kTerminalWidth = 80;
  const std::string_view top = std::string_view(drawings[0]).substr(0, drawings[0].find('\n'));
  const auto width = std::ranges::count_if(top, [](char byte) { return (byte & 0xC0) != 0x80; });
  if (drawings.size() * (width + 2) - 2 > kTerminalWidth) return absl::StrJoin(drawings, "");

  std::vector<std::string> rows;
  for (const std::string& drawing : drawings) {
    size_t row = 0;
    for (const std::string_view line : absl::StrSplit(drawing, '\n', absl::SkipEmpty())) {
      if (row == rows.size()) rows.emplace_back();
      absl::StrAppend(&rows[row], rows[row].empty() ? "" : "  ", line);
      ++row;
    }
  }
  return absl::StrJoin(rows, "\n") + "\n";
}

std::string AsComment(std::string_view lines) {
  std::string comment;
  for (const std::string_view line : absl::StrSplit(lines, '\n', absl::SkipEmpty())) {
    absl::StrAppend(&comment, "# ", line, "\n");
  }
  return comment;
}

}  // namespace nonet
