#ifndef NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_
#define NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_

#include <optional>
#include <string_view>
#include <vector>

#include <cstdint>
#include "solver/model/geometry.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/characters/walls.h"
#include "tools/draw/rules/sketch.h"

namespace nonet {

// The room that each cell gets.
struct CellShape {
  int width = 3;
  int height = 1;
  bool has_thin_rules = true;  // between the rows of a box
  int wall_margin = 0;         // blank columns on each side of a wall

  // One that holds every pencil mark in a place of its own.
  static CellShape Roomy(int size);
};

// A grid in characters.
class BoardView {
 public:
  enum class Guides : uint8_t {
    kNone,
    kShown,  // the numbers of rows and columns, hairlines, coloured sums, lines and outside clues
  };

  BoardView(const Topology& topology, CellShape shape, Pen pen, Guides guides = Guides::kShown);

  int width() const { return wall_columns_.back() + 1 + margin_.x; }
  int height() const { return tops_.back() + margin_.y; }

  // The first character inside a cell.
  Spot CornerOf(int row, int column) const {
    return {wall_columns_[column] + 1 + MarginAt(column), tops_[row]};
  }
  Spot CornerOf(Cell cell) const {
    return CornerOf(geometry_.SquareOf(cell).row, geometry_.SquareOf(cell).column);
  }
  std::optional<Cell> CellAt(Spot spot) const;

  Canvas Draw(const Faces& faces) const;

 private:
  static constexpr int kGutter = 2;

  int MarginAt(int column) const;
  bool HasHairlines() const;
  Ink GuideInk(Ink ink) const { return has_guides_ ? ink : Ink::kPlain; }
  bool HasRuleAbove(int row) const;
  void DrawWallsAt(int row, int column, Canvas& canvas) const;
  void DrawMargin(Canvas& canvas) const;
  void DrawSteps(Canvas& canvas) const;
  void DrawSigns(Canvas& canvas) const;
  void DrawNumbers(Canvas& canvas) const;
  Canvas DrawFace(const Face& face, std::string_view brackets) const;
  void DrawMarksInLine(const Face& face, Canvas& canvas) const;

  const Topology& topology_;
  const Geometry& geometry_;
  Sketch sketch_;
  CellShape shape_;
  bool unicode_;
  bool has_guides_;
  Spot margin_ = {0, 0};  // on each side, for clues outside the grid
  Walls walls_;
  std::vector<int> tops_;          // of each row, and of the one after the last
  std::vector<int> wall_columns_;  // likewise, of the wall to the left of each column
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_
