#ifndef NONET_TOOLS_DRAW_CHARACTERS_WALLS_H_
#define NONET_TOOLS_DRAW_CHARACTERS_WALLS_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/rules/sketch.h"

namespace nonet {

// An outline is a solid wall, heavy where a region ends too. A region's border within an outline is
// dotted. Without outlines, all borders are heavy. Walls cannot cross, so nested outlines have
// none.
enum class Wall : uint8_t { kNone, kDotted, kLight, kHeavy };

struct Pen {
  bool unicode = false;
  bool is_light = false;  // for a grid whose walls are all alike
};

// The lines between the cells of a grid in text. Rows and columns run to one beyond the canvas.
class Walls {
 public:
  Walls(const Topology& topology, const Sketch& sketch, Pen pen);

  Wall Above(int row, int column) const { return Between(row, column, row - 1, column); }
  Wall LeftOf(int row, int column) const { return Between(row, column, row, column - 1); }

  std::string_view Across(Wall wall) const;
  std::string_view Down(Wall wall) const;
  // Where the walls meet at a cell's top left corner.
  std::string_view JointAt(int row, int column) const;

  // The sum that goes on the wall above a cell, if any.
  const std::string& LabelOf(Cell cell) const { return labels_[cell]; }

 private:
  Wall Between(int row, int column, int other_row, int other_column) const;

  const Topology& topology_;
  Pen pen_;
  bool has_outlines_;
  VectorBy<Cell, int> outline_of_;
  VectorBy<Cell, std::string> labels_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_WALLS_H_
