#include "tools/web/board/board_record.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/draw/grid_picture.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/shapes/outline.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/draw/wording.h"
#include "tools/web/board/cages.h"
#include "tools/web/board/relations.h"

namespace nonet {
namespace {

constexpr double kCellSide = 64;

double Rounded(double length) { return std::round(100 * length) / 100; }

std::string Coordinates(Point point) {
  return absl::StrCat(Rounded(point.x), " ", Rounded(point.y));
}

v1::Shape ShapeOf(std::string path, Colour colour, double line_width) {
  v1::Shape shape;
  shape.set_path(std::move(path));
  shape.set_ink(Rounded(1 - LumaOf(colour)));
  if (!colour.is_grey()) shape.set_colour(CodeOf(colour));
  shape.set_line_width(Rounded(line_width));
  return shape;
}

v1::Shape ShapeOf(const Fill& fill) {
  const Box& box = fill.box;
  return ShapeOf(absl::StrCat("M", Coordinates({box.left, box.top}), "H", Rounded(box.right()), "V",
                              Rounded(box.bottom()), "H", Rounded(box.left), "z"),
                 fill.colour, 0);
}

v1::Shape ShapeOf(const Stroke& stroke) {
  std::string path;
  for (const auto& [from, to] : stroke.segments)
    absl::StrAppend(&path, "M", Coordinates(from), "L", Coordinates(to));
  return ShapeOf(std::move(path), stroke.colour, stroke.width);
}

// A line of no length is a disc.
v1::Shape ShapeOf(const Path& line) {
  std::string path = "M" + Coordinates(line.points.front());
  for (const Point point : line.points) absl::StrAppend(&path, "L", Coordinates(point));
  v1::Shape shape = ShapeOf(std::move(path), line.colour, line.is_solid ? 0 : line.width);
  shape.set_is_round(true);
  for (const double dash : line.dashes) shape.add_dashes(Rounded(dash));
  return shape;
}

void AddShapes(const Sheet& sheet, v1::Board& board) {
  for (const Fill& fill : sheet.fills) *board.add_shading() = ShapeOf(fill);
  for (const Path& path : sheet.underlays) *board.add_lines() = ShapeOf(path);
  for (const Stroke& stroke : sheet.strokes) *board.add_lines() = ShapeOf(stroke);
  for (const Path& path : sheet.overlays) *board.add_lines() = ShapeOf(path);
}

// A sketch's labels are drawn first, and in its order.
void AddLabels(const Sheet& sheet, const Sketch& sketch, const Geometry& geometry,
               v1::Board& board) {
  for (size_t i = 0; const Text& text : sheet.texts) {
    v1::Label& label = *board.add_labels();
    label.set_words(text.words);
    label.set_x(Rounded(text.anchor.x));
    label.set_y(Rounded(text.anchor.y));
    label.set_is_centred(text.align == Align::kCentre);
    label.set_size(Rounded(text.type.size));
    label.set_ink(Rounded(1 - text.colour.green));
    if (i < sketch.labels.size() && sketch.labels[i].yields_to_digit)
      label.set_cell(geometry
                         .CellAt({static_cast<int>(sketch.labels[i].centre.y),
                                  static_cast<int>(sketch.labels[i].centre.x)})
                         ->index());
    ++i;
  }
}

void AddCells(const Topology& topology, GridPlace place, v1::Board& board) {
  for (const Cell cell : topology.cells()) {
    const Square square = topology.geometry().SquareOf(cell);
    v1::BoardCell& record = *board.add_cells();
    record.set_x(Rounded(place.Of(VectorOf(square)).x));
    record.set_y(Rounded(place.Of(VectorOf(square)).y));
    record.set_row(square.row);
    record.set_column(square.column);
    record.set_digits((1U << topology.size()) - 1);
    for (const Cell peer : topology.PeersOf(cell)) record.add_peers(peer.index());
  }
  for (const Mask& mask : topology.primitives().masks) {
    v1::BoardCell& record = *board.mutable_cells(mask.cell.index());
    record.set_digits(record.digits() & mask.digits.bits());
  }
  for (const ClueId id : topology.rules().clue_ids()) {
    const ClueLabel& clue = topology.primitives().clues[id];
    const std::string numbers =
        clue.numbers.empty() ? "" : absl::StrCat(" (", absl::StrJoin(clue.numbers, ", "), ")");
    const std::string name = topology.NameOf(id) + numbers;
    for (const Cell cell : clue.cells) board.mutable_cells(cell.index())->add_clues(name);
  }
}

}  // namespace

absl::StatusOr<v1::Board> BoardOf(const v1::Puzzle& puzzle, const Wording& words) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  for (const Cell cell : problem.givens.cells()) problem.givens.Clear(cell);
  const Topology& topology = *problem.topology;
  const Sketch sketch = SketchOf(topology);
  const double side = kCellSide * std::max(sketch.extent.width, sketch.extent.height);
  Sheet sheet;
  const GridPlace place =
      DrawPuzzle(problem, {0, 0, side, side},
                 {.legibility = {.thinnest_line = 1}, .look = {.is_coloured = true}}, sheet);

  v1::Board board;
  board.set_width(side);
  board.set_height(std::min(side, kCellSide * (sketch.extent.height + 0.2)));
  board.set_cell_side(Rounded(place.cell));
  board.set_size(topology.size());
  board.set_language(words.code());
  board.set_kind(KindName(topology, words));
  board.set_basic_rule(BasicRuleOf(topology, /*has_symbols=*/false, words));
  board.set_fault(sketch.fault.message());
  for (const PrintedRule& rule : ExtraRulesOf(topology, words)) {
    v1::RuleText& record = *board.add_rules();
    record.set_name(rule.name);
    record.set_text(rule.text());
  }
  AddShapes(sheet, board);
  AddLabels(sheet, sketch, topology.geometry(), board);
  AddCells(topology, place, board);
  AddCages(topology, board);
  AddRelations(topology.primitives(), topology.size(), board);
  return board;
}

}  // namespace nonet
