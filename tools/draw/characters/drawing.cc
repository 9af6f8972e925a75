#include "tools/draw/characters/drawing.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/characters/board_view.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/rules/sketch.h"

namespace nonet {

namespace {

constexpr int kTerminalWidth = 80;

}  // namespace

std::string Draw(const Topology& topology, const Grid& grid, TextStyle style,
                 const Emphasis& emphasis) {
  Faces faces(topology.cell_count(), Face{.style = {Ink::kPlain}});
  for (const Cell cell : topology.cells()) {
    faces[cell].digit = grid[cell];
    if (emphasis.givens != nullptr && (*emphasis.givens)[cell])
      faces[cell].style.ink = Ink::kStrong;
  }
  for (const Cell cell : emphasis.marked)
    faces[cell].style = {.ink = Ink::kWrong, .is_inverted = true};

  constexpr CellShape kCompact = {.width = 1, .has_thin_rules = false, .wall_margin = 1};
  const Sketch sketch = SketchOf(topology);
  const bool has_only_boxes = topology.rules().regions.empty() && sketch.outlines.empty() &&
                              sketch.brackets.empty() && sketch.signs.empty();
  const BoardView view(topology, has_only_boxes ? kCompact : CellShape(),
                       {.unicode = style.unicode, .is_light = has_only_boxes},
                       BoardView::Guides::kNone);
  return view.Draw(faces).ToText(style.colour);
}

std::string DescribeRules(const Topology& topology) {
  std::string lines;
  for (const auto& [legend, listed, clues] : SketchOf(topology).explanations) {
    absl::StrAppend(&lines, legend->in_terminal, "\n");
    if (listed.empty()) continue;
    for (const std::string& line : Wrap("  " + absl::StrJoin(listed, ", "), kTerminalWidth - 2))
      absl::StrAppend(&lines, line, "\n");
  }
  return lines;
}

std::vector<std::string> DescribeCluesAt(Cell cell, const Topology& topology) {
  std::vector<std::string> lines;
  for (const auto& [clue, entry] : SketchOf(topology).entries) {
    const ClueLabel& label = topology.primitives().clues[clue];
    if (std::ranges::count(label.cells, cell) == 0) continue;
    std::string& line = lines.emplace_back(absl::StrCat(
        label.kind, " ", absl::StrReplaceAll(entry, {{"<", " < "}, {"+", " + "}, {"-", " - "}})));
    line.front() = absl::ascii_toupper(line.front());
  }
  return lines;
}

std::string SideBySide(std::span<const std::string> drawings) {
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
