#include "tools/draw/rules/sketcher.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/shapes/outline.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr std::string_view kNoRoom = "has no room beside the other clues there";

std::pair<Cell, Cell> SideOf(std::span<const int32_t> cells) {
  return std::minmax({Cell(cells[0]), Cell(cells[1])});
}

}  // namespace

Sketcher::Sketcher(const Topology& topology) : topology_(topology) {
  const Point far = VectorOf({geometry().rows(), geometry().columns()});
  sketch_.extent = {0, 0, far.x, far.y};
}

Point Sketcher::CentreOf(int32_t cell) const {
  return nonet::CentreOf(geometry().SquareOf(Cell(cell)));
}

void Sketcher::Explain(const Legend& legend) {
  std::vector<Sketch::Explanation>& all = sketch_.explanations;
  explanation_ = std::ranges::find(all, &legend, &Sketch::Explanation::legend) - all.begin();
  if (explanation_ == all.size()) all.push_back({&legend});
  counts_.resize(all.size());
  ++counts_[explanation_];
  if (is_at_clue_) all[explanation_].clues.push_back(clue_);
}

void Sketcher::Refuse(std::string_view cause) {
  sketch_.fault.Update(absl::InvalidArgumentError(
      absl::StrCat(topology_.primitives().clues[clue_].NameIn(geometry()), " ", cause)));
}

void Sketcher::Shade(std::span<const Cell> cells) {
  sketch_.shaded.insert(sketch_.shaded.end(), cells.begin(), cells.end());
}

void Sketcher::AddHollow(Layer layer, Path path, double rim) {
  Add(layer, path);
  Add(layer, {std::move(path.points), path.width - 2 * rim, kWhite});
}

void Sketcher::AddArrowhead(Layer layer, Point tip, Point way, double length, Colour colour) {
  const Point back = tip - length * UnitAlong(way);
  const Point across = QuarterTurned(tip - back);
  Add(layer, {{back + across, tip, back - across}, kThread, colour});
}

std::vector<Point> Sketcher::Trace(std::span<const int32_t> cells) {
  std::vector<Point> points;
  for (const int32_t cell : cells) {
    if (!points.empty() && LengthOf(CentreOf(cell) - points.back()) >= 2)
      Refuse(
          absl::StrCat("jumps to ", geometry().NameOf(Cell(cell)), ", which a line cannot show"));
    points.push_back(CentreOf(cell));
  }
  for (size_t i = 1; i < cells.size(); ++i) {
    if (LengthOf(points[i] - points[i - 1]) < 2) sketch_.steps.insert(SideOf(cells.subspan(i - 1)));
  }
  return points;
}

std::vector<Point> Sketcher::TraceApart(std::span<const int32_t> cells) {
  const VectorBy<ClueId, ClueLabel>& labels = topology_.primitives().clues;
  if (clues_in_cell_.empty()) {
    for (const ClueLabel& label : labels) {
      for (const Cell cell : std::set(label.cells.begin(), label.cells.end()))
        ++clues_in_cell_[{label.kind, cell}];
    }
  }
  std::vector<Point> points = Trace(cells);
  if (points.size() < 2) return points;
  const auto withdraw = [&](int32_t cell, Point& end, Point next) {
    if (clues_in_cell_[{labels[clue_].kind, Cell(cell)}] > 1)
      end = end + 0.27 * UnitAlong(next - end);
  };
  withdraw(cells.front(), points.front(), points[1]);
  withdraw(cells.back(), points.back(), points[points.size() - 2]);
  return points;
}

void Sketcher::Occupy(Point place) {
  if (!occupied_.emplace(place.x, place.y).second) Refuse(kNoRoom);
}

Point Sketcher::PlaceBetween(std::span<const int32_t> cells) {
  constexpr double kShifts[] = {0, 0.31, -0.31};
  const Point step = CentreOf(cells[1]) - CentreOf(cells[0]);
  const int earlier = tokens_on_side_[SideOf(cells)]++;
  if (LengthOf(step) != 1) Refuse("joins cells that share no side to draw it on");
  if (earlier >= std::ssize(kShifts)) Refuse(kNoRoom);
  const Point along = {std::abs(step.y), std::abs(step.x)};
  return Midway(CentreOf(cells[0]), CentreOf(cells[1])) +
         kShifts[earlier % std::size(kShifts)] * along;
}

Point Sketcher::PlaceIn(Cell cell, Corner corner) {
  const double inset = 0.3 - 0.22 * marks_in_corner_[{cell, corner}]++;
  return CentreOf(cell.index()) + Point{corner == Corner::kBottomLeft ? -inset : inset,
                                        corner == Corner::kTopRight ? -0.29 : 0.29};
}

// A second clue for one place stands further out, along its own line of sight.
Point Sketcher::PlaceBefore(int32_t cell, Square step) {
  constexpr int kDeepestMargin = 4;
  Square square = geometry().SquareOf(Cell(cell)) - step;
  for (int depth = 1; !taken_margin_.insert(square).second; ++depth) {
    square = square - step;
    if (depth < kDeepestMargin && !geometry().CellAt(square)) continue;
    Refuse(kNoRoom);
    break;
  }
  outside_ = {square, step};
  const Point corner = VectorOf(square);
  Box& extent = sketch_.extent;
  const Point near = {std::min(extent.left, corner.x), std::min(extent.top, corner.y)};
  extent = {near.x, near.y, std::max(extent.right(), corner.x + 1) - near.x,
            std::max(extent.bottom(), corner.y + 1) - near.y};
  return nonet::CentreOf(square);
}

// A cell with two pairs shows half of each.
void Sketcher::Bracket(Cell cell, std::string_view pair) {
  std::string& shown = sketch_.brackets.try_emplace(cell, pair).first->second;
  shown.front() = pair.front();
}

void Sketcher::Tag(int32_t cell, char tag) {
  if (!sketch_.brackets.try_emplace(Cell(cell), std::string{tag, ' '}).second)
    List(geometry().NameOf(Cell(cell)));
}

void Sketcher::Sign(std::span<const int32_t> cells, std::optional<char> sign,
                    std::string_view between) {
  const Point step = CentreOf(cells[1]) - CentreOf(cells[0]);
  // The labels of outlines stand on the walls above cells.
  const bool has_room = LengthOf(step) == 1 && (step.y == 0 || outlines().empty());
  if (!sign || !has_room || !sketch_.signs.try_emplace(SideOf(cells), *sign).second)
    List(Names(cells, between));
}

void Sketcher::ListSightLine(int number) {
  const auto [square, step] = outside_;
  const std::string_view slant = step.row == step.column ? "\\" : "/";
  sketch_.margin[square] = absl::StrCat(number, step.row != 0 && step.column != 0 ? slant : "");
  const auto& cells = topology_.primitives().clues[clue_].cells;
  List(absl::StrCat(number, ":", geometry().NameOf(cells.front()), "..",
                    geometry().NameOf(cells.back())));
}

std::string Sketcher::Names(std::span<const int32_t> cells, std::string_view separator) const {
  std::string names;
  AppendCellNames(cells, geometry(), separator, names);
  return names;
}

Sketch Sketcher::Finish() && {
  std::ranges::stable_sort(sketch_.shapes, {}, &Sketch::Shape::layer);
  return std::move(sketch_);
}

std::vector<Point> SquareAround(Point centre, double side) {
  std::vector<Point> corners;
  for (Point corner = {side / 2, side / 2}; corners.size() < 5; corner = QuarterTurned(corner))
    corners.push_back(centre + corner);
  return corners;
}

std::string LettersFor(int ordinal) {
  constexpr int kLetters = 26;
  return (ordinal < kLetters ? "" : LettersFor(ordinal / kLetters - 1)) +
         static_cast<char>('A' + ordinal % kLetters);
}

}  // namespace nonet
