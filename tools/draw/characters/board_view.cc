#include "tools/draw/characters/board_view.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/characters/walls.h"
#include "tools/draw/rules/sketch.h"

namespace nonet {

CellShape CellShape::Roomy(int size) {
  const int across = static_cast<int>(std::ceil(std::sqrt(size)));
  return {.width = 2 * across + 1, .height = (size + across - 1) / across};
}

BoardView::BoardView(const Topology& topology, CellShape shape, Pen pen, Guides guides)
    : topology_(topology),
      geometry_(topology.geometry()),
      sketch_(SketchOf(topology)),
      shape_(shape),
      unicode_(pen.unicode),
      has_guides_(guides == Guides::kShown),
      walls_(topology, sketch_, pen) {
  if (has_guides_ && !sketch_.margin.empty()) margin_ = {4, 1};
  wall_columns_.push_back((has_guides_ ? kGutter : 0) + margin_.x);
  for (int column = 0; column < geometry_.columns(); ++column)
    wall_columns_.push_back(wall_columns_.back() + 1 + MarginAt(column) + shape_.width +
                            MarginAt(column + 1));
  for (int row = 0, y = margin_.y; row <= geometry_.rows(); ++row, y += shape_.height) {
    y += HasRuleAbove(row) ? 1 : 0;
    tops_.push_back(y);
  }
}

int BoardView::MarginAt(int column) const {
  const auto has_wall = [&](int row) { return walls_.LeftOf(row, column) != Wall::kNone; };
  return shape_.wall_margin > 0 &&
                 std::ranges::any_of(std::views::iota(0, geometry_.rows()), has_wall)
             ? shape_.wall_margin
             : 0;
}

// Among outlines, a line between two cells would read as one of their walls.
bool BoardView::HasHairlines() const {
  return has_guides_ && shape_.has_thin_rules && sketch_.outlines.empty();
}

bool BoardView::HasRuleAbove(int row) const {
  return shape_.has_thin_rules ||
         std::ranges::any_of(std::views::iota(0, geometry_.columns()),
                             [&](int column) { return walls_.Above(row, column) != Wall::kNone; });
}

std::optional<Cell> BoardView::CellAt(Spot spot) const {
  for (const Cell cell : topology_.cells()) {
    const Spot corner = CornerOf(cell);
    if (spot.x >= corner.x && spot.x < corner.x + shape_.width && spot.y >= corner.y &&
        spot.y < corner.y + shape_.height)
      return cell;
  }
  return std::nullopt;
}

Canvas BoardView::Draw(const Faces& faces) const {
  Canvas canvas(width(), height());
  for (int row = 0; row <= geometry_.rows(); ++row) {
    for (int column = 0; column <= geometry_.columns(); ++column) DrawWallsAt(row, column, canvas);
  }
  for (const Cell cell : topology_.cells()) {
    const Spot corner = CornerOf(cell);
    const auto brackets = sketch_.brackets.find(cell);
    canvas.Paste(corner, DrawFace(faces[cell], brackets == sketch_.brackets.end()
                                                   ? ""
                                                   : std::string_view(brackets->second)));
    if (has_guides_ && sketch_.bulbs.contains(cell) && shape_.width > 2) {
      for (const auto& [x, rim] : {std::pair(0, "("), {shape_.width - 1, ")"}}) {
        const Spot spot = {corner.x + x, corner.y + (shape_.height - 1) / 2};
        if (canvas.at(spot).text == " ")
          canvas.Put(spot, {rim, Ink::kPattern, canvas.at(spot).is_inverted});
      }
    }
    canvas.Write({corner.x, corner.y - 1}, walls_.LabelOf(cell), GuideInk(Ink::kPattern));
  }
  if (has_guides_ && shape_.has_thin_rules) DrawSteps(canvas);
  DrawSigns(canvas);
  if (has_guides_) DrawNumbers(canvas);
  if (margin_.y > 0) DrawMargin(canvas);
  return canvas;
}

void BoardView::DrawMargin(Canvas& canvas) const {
  for (const auto& [square, text] : sketch_.margin) {
    const auto [row, column] = square;
    const bool is_beside = column == -1 || column == geometry_.columns();
    const bool is_above_or_below = row == -1 || row == geometry_.rows();
    if (std::min(row, column) < -1 || row > geometry_.rows() || column > geometry_.columns() ||
        !(is_beside || is_above_or_below))
      continue;
    Spot spot = {column < 0 ? 0 : wall_columns_.back() + 2, row < 0 ? 0 : tops_.back()};
    if (!is_beside)
      spot.x = CornerOf(0, column).x + (shape_.width - static_cast<int>(text.size())) / 2;
    if (!is_above_or_below) spot.y = tops_[row] + (shape_.height - 1) / 2;
    canvas.Write(spot, text, Ink::kPattern);
  }
}

// A line shows where it crosses from cell to cell, unless a cage's sum stands there.
void BoardView::DrawSteps(Canvas& canvas) const {
  for (const auto& [first, second] : sketch_.steps) {
    const Square step = geometry_.SquareOf(second) - geometry_.SquareOf(first);
    const Spot corner = CornerOf(second);
    const auto put = [&](Spot spot, std::string_view glyph, std::string_view plain) {
      if (!absl::ascii_isdigit(canvas.at(spot).text.front()))
        canvas.Put(spot, {std::string(unicode_ ? glyph : plain), Ink::kPattern});
    };
    if (step == kRight) put({corner.x - 1, corner.y + (shape_.height - 1) / 2}, "═", "=");
    if (step == kDown) put({corner.x + shape_.width / 2, corner.y - 1}, "║", "|");
    if (step.row == 0 || step.column == 0) continue;
    const Spot joint = {wall_columns_[geometry_.SquareOf(step.column > 0 ? second : first).column],
                        corner.y - 1};
    if (canvas.at(joint).ink == Ink::kPattern) {
      put(joint, "╳", "X");
    } else {
      step.column > 0 ? put(joint, "╲", "\\") : put(joint, "╱", "/");
    }
  }
}

void BoardView::DrawSigns(Canvas& canvas) const {
  for (const auto& [cells, sign] : sketch_.signs) {
    const Spot corner = CornerOf(cells.second);
    const bool is_beside = CornerOf(cells.first).y == corner.y;
    canvas.Put(is_beside ? Spot{corner.x - 1, corner.y + (shape_.height - 1) / 2}
                         : Spot{corner.x + shape_.width / 2, corner.y - 1},
               {{sign}, GuideInk(Ink::kPattern)});
  }
}

void BoardView::DrawNumbers(Canvas& canvas) const {
  for (int row = 0; row < geometry_.rows(); ++row) {
    const std::string number = absl::StrCat(row + 1);
    canvas.Write({margin_.x + kGutter - static_cast<int>(number.size()),
                  tops_[row] + (shape_.height - 1) / 2},
                 number, Ink::kFaint);
  }
  for (int column = 0; column < geometry_.columns(); ++column)
    canvas.Write({CornerOf(0, column).x + (shape_.width - 1) / 2, tops_.back() - 1},
                 absl::StrCat(column + 1), Ink::kFaint);
}

void BoardView::DrawWallsAt(int row, int column, Canvas& canvas) const {
  const Spot corner = CornerOf(row, column);
  const int left = wall_columns_[column];
  const bool has_hairlines = HasHairlines() && geometry_.CellAt({row, column});
  const auto glyph = [&](std::string_view wall, std::string_view hairline, std::string_view plain) {
    if (wall != " " || !has_hairlines) return Glyph{std::string(wall)};
    return Glyph{std::string(unicode_ ? hairline : plain), Ink::kFaint};
  };
  if (HasRuleAbove(row)) {
    canvas.Put({left, corner.y - 1}, glyph(walls_.JointAt(row, column), "┼", "."));
    for (int x = left + 1; column < geometry_.columns() && x < wall_columns_[column + 1]; ++x)
      canvas.Put({x, corner.y - 1}, glyph(walls_.Across(walls_.Above(row, column)), "─", " "));
  }
  for (int y = 0; row < geometry_.rows() && y < shape_.height; ++y)
    canvas.Put({left, corner.y + y}, glyph(walls_.Down(walls_.LeftOf(row, column)), "│", ":"));
}

Canvas BoardView::DrawFace(const Face& face, std::string_view brackets) const {
  Canvas canvas(shape_.width, shape_.height);
  const Spot middle = {shape_.width / 2, (shape_.height - 1) / 2};
  if (!brackets.empty()) {
    canvas.Write({0, middle.y}, brackets.substr(0, 1), GuideInk(Ink::kFaint));
    canvas.Write({shape_.width - 1, middle.y}, brackets.substr(1), GuideInk(Ink::kFaint));
  }
  const auto write = [&](Spot spot, char symbol, Shown shown) {
    if (shown.sign != ' ') canvas.Put({spot.x - 1, spot.y}, {{shown.sign}, shown.ink});
    canvas.Put(spot, {{symbol}, shown.ink, shown.is_inverted});
  };
  if (face.digit) {
    write(middle, SymbolOf(*face.digit), face.style);
  } else if (face.marks.empty()) {
    write(middle, HasHairlines() ? ' ' : '.', face.style);
  } else if (shape_.height == 1) {
    DrawMarksInLine(face, canvas);
  } else {
    const int across = shape_.width / 2;
    for (const auto& [digit, shown] : face.marks)
      write({2 * (digit.index() % across) + 1, digit.index() / across}, SymbolOf(digit), shown);
  }
  for (int y = 0; face.is_cursor && y < shape_.height; ++y) {
    for (int x = 0; x < shape_.width; ++x) {
      const Glyph& glyph = canvas.at({x, y});
      canvas.Put({x, y}, {glyph.text, LookOf(glyph.ink).is_dim ? Ink::kPlain : glyph.ink, true});
    }
  }
  return canvas;
}

// Small figures, or a leading quote, keep a lone mark from looking like an entry.
void BoardView::DrawMarksInLine(const Face& face, Canvas& canvas) const {
  constexpr std::string_view kSubscripts[] = {"₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  const bool has_subscripts = unicode_ && topology_.size() <= std::ssize(kSubscripts);
  std::vector<Glyph> glyphs;
  if (face.style.sign != ' ') {
    glyphs.push_back({{face.style.sign}, face.style.ink});
  } else if (!has_subscripts && face.marks.size() == 1) {
    glyphs.push_back({"'", Ink::kMark});
  }
  for (const auto& [digit, shown] : face.marks)
    glyphs.push_back(
        {has_subscripts ? std::string(kSubscripts[digit.index()]) : std::string(1, SymbolOf(digit)),
         shown.ink});
  if (std::ssize(glyphs) > shape_.width) {
    glyphs.resize(shape_.width);
    glyphs.back() = {unicode_ ? "…" : "~", Ink::kMark};
  }
  for (int x = (shape_.width - static_cast<int>(glyphs.size()) + 1) / 2; Glyph& glyph : glyphs)
    canvas.Put({x++, 0}, std::move(glyph));
}

}  // namespace nonet
