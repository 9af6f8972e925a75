#ifndef NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_
#define NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_

#include <optional>
#include <string_view>
#include <vector>

#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/characters/walls.h"

namespace nonet {

// The room that each cell gets.
struct CellShape {
  int width = 3;
  int height = 1;
  bool has_thin_rules = true;  // between the rows of a box

  // One that holds every pencil mark in a place of its own.
  static CellShape Roomy(int size);
};

// A grid in characters, with the numbers of its rows and columns.
class BoardView {
 public:
  BoardView(const Topology& topology, CellShape shape, bool unicode);

  int width() const { return CornerOf(0, topology_.size()).x; }
  int height() const { return CornerOf(topology_.size(), 0).y; }

  // The first character inside a cell.
  Spot CornerOf(int row, int column) const {
    return {kGutter + 1 + column * (shape_.width + 1), tops_[row]};
  }
  std::optional<Cell> CellAt(Spot spot) const;

  Canvas Draw(const Faces& faces) const;

 private:
  static constexpr int kGutter = 2;

  bool HasRuleAbove(int row) const;
  void DrawWallsAt(int row, int column, Canvas& canvas) const;
  Canvas DrawFace(const Face& face, std::string_view brackets) const;
  void DrawMarksInLine(const Face& face, Canvas& canvas) const;

  const Topology& topology_;
  CellShape shape_;
  bool unicode_;
  Walls walls_;
  std::vector<int> tops_;  // of each row, and of the one after the last
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_BOARD_VIEW_H_
