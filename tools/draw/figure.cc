#include "tools/draw/figure.h"

#include <algorithm>
#include <string>

#include <span>
#include <utility>
#include <vector>
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/grid_picture.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/draw/wording.h"
#include "tools/io/text/printable.h"

namespace nonet {

namespace {

constexpr size_t kLongestRuleset = 4000;

void AddCaption(const std::string& caption, Sheet& sheet) {
  if (caption.empty()) return;
  const double width = sheet.size.width;
  const Type type = {width / std::max(25.0, 0.6 * static_cast<double>(caption.size()))};
  sheet.texts.push_back(
      {caption, type, {width / 2, sheet.size.height + type.ascent()}, Align::kCentre});
  sheet.size.height += 1.5 * type.size;
}

void AddKey(std::span<const NamedText> rules, Sheet& sheet) {
  constexpr int kColumns = 84;
  const Type type = {sheet.size.width / 44};
  for (const auto& [name, text] : rules) {
    sheet.size.height += type.size / 2;
    for (std::string& line : Wrap(absl::StrCat(name, ". ", text), kColumns)) {
      sheet.texts.push_back(
          {std::move(line), type, {type.size / 2, sheet.size.height + type.ascent()}});
      sheet.size.height += type.line_height();
    }
  }
  sheet.size.height += type.size / 2;
}

}  // namespace

absl::StatusOr<Sheet> FigureOf(const v1::Puzzle& puzzle, const FigureOptions& options) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const Topology& topology = *problem.topology;
  NONET_RETURN_IF_ERROR(CheckDrawable(topology));
  const Size extent = ExtentOf(topology);
  const double side = options.width;
  const double cell = side / std::max(extent.width, extent.height);
  // Borders need the same room, however low the canvas is.
  Sheet sheet = {
      .size = {side, extent.height < extent.width ? (extent.height + 0.4) * cell : side}};
  if (topology.rules().constraints.empty() || options.shows_solution) {
    AddCaption(HiddenRulesName(topology, English()), sheet);
  } else {
    std::vector<NamedText> rules = ExtraRulesOf(topology, English());
    const std::string ruleset =
        Printable(absl::StrReplaceAll(puzzle.ruleset(), {{"\r", ""}, {"\n", " "}}));
    if (!ruleset.empty() && ruleset.size() <= kLongestRuleset)
      rules.push_back({"In the setter’s words", ruleset});
    AddKey(rules, sheet);
  }
  // Beyond the edge, so that a picture rounded up to whole pixels is white there too.
  sheet.fills.push_back({Box{0, 0, side, sheet.size.height}.Inset(-1), kWhite});
  const Box square = Box{0, 0, side, side}.Inset(side / 200);
  const Legibility legibility = {.thinnest_line = std::min(0.75, cell / 30)};
  if (options.shows_solution) {
    Grid solution;
    NONET_RETURN_IF_ERROR(solution.Parse(puzzle.solution(), topology.geometry()));
    DrawAnswer(problem, solution, square, legibility, sheet);
  } else {
    DrawPuzzle(problem, square, legibility, sheet);
  }
  return sheet;
}

}  // namespace nonet
