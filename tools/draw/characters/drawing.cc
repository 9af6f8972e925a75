#include "tools/draw/characters/drawing.h"

#include <algorithm>
#include <cstddef>
#include <map>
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
#include "solver/rulebook/sentences.h"
#include "solver/rulebook/stated_clue.h"
#include "tools/draw/characters/board_view.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/rules/sketch.h"
#include "tools/io/text/encoding.h"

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

namespace {

std::string WordsOf(const Sketch::Explanation& rule, const Topology& topology) {
  return absl::StrCat(
      rule.kind->title.english(), ": ",
      absl::StrJoin(RuleFor(*rule.kind, rule.clues, topology, {.medium = Medium::kTerminal}), " "));
}

void AppendRule(const Sketch::Explanation& rule, const Topology& topology, std::string& out) {
  if (rule.kind->is_from_rulebook) {
    for (const std::string& line : Wrap(WordsOf(rule, topology), kTerminalWidth - 4))
      absl::StrAppend(&out, "# ", line, "\n");
    return;
  }
  absl::StrAppend(&out, "rule ", rule.kind->name, "\n");
  for (const std::string& line : rule.kind->lines) absl::StrAppend(&out, "  ", line, "\n");
}

}  // namespace

std::string RulesInWords(const Topology& topology) {
  std::string words;
  for (const Sketch::Explanation& rule : SketchOf(topology).explanations)
    absl::StrAppend(&words, WordsOf(rule, topology), " ");
  return words;
}

std::string DescribeRules(const Topology& topology) {
  const Sketch sketch = SketchOf(topology);
  std::string lines;
  std::map<ClueId, const Sketch::Explanation*> by_first_clue;
  for (const Sketch::Explanation& rule : sketch.explanations) {
    if (rule.clues.empty()) {
      AppendRule(rule, topology, lines);
    } else {
      by_first_clue[rule.clues.front()] = &rule;
    }
  }
  // A setter's own rule may have no clue yet.
  for (const auto& [name, kind] : topology.rules().definitions) {
    if (!kind->is_from_rulebook &&
        std::ranges::count(topology.primitives().clues, kind.get(), &ClueLabel::definition) == 0)
      AppendRule({kind.get()}, topology, lines);
  }
  for (const ClueId clue : topology.rules().clue_ids()) {
    if (by_first_clue.contains(clue)) AppendRule(*by_first_clue[clue], topology, lines);
    absl::StrAppend(&lines, StatementOf(Stated(clue, topology), topology.geometry()), "\n");
  }
  return lines;
}

std::vector<std::string> DescribeCluesAt(Cell cell, const Topology& topology) {
  std::vector<std::string> lines;
  for (const ClueId clue : topology.rules().clue_ids()) {
    if (std::ranges::count(topology.primitives().clues[clue].cells, cell) > 0)
      lines.push_back(StatementOf(Stated(clue, topology), topology.geometry()));
  }
  return lines;
}

std::string SideBySide(std::span<const std::string> drawings) {
  const std::string_view top = std::string_view(drawings[0]).substr(0, drawings[0].find('\n'));
  const int width = CharacterCount(top);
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
