// Grids drawn in text.

#ifndef NONET_TOOLS_DRAW_CHARACTERS_DRAWING_H_
#define NONET_TOOLS_DRAW_CHARACTERS_DRAWING_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

struct TextStyle {
  bool unicode = false;  // box-drawing characters rather than + - |
  bool colour = false;
};

struct Emphasis {
  const Grid* givens = nullptr;  // bold among the other digits
  std::span<const Cell> marked = {};
};

// Lines of text, each ending in a newline.
std::string Draw(const Topology& topology, const Grid& grid, TextStyle style,
                 const Emphasis& emphasis = {});

// A line for each rule beyond the classic ones, with how the drawing shows it, and
// below it the clues that the drawing leaves out.
std::string DescribeRules(const Topology& topology);

// Those of the clues that the drawing leaves out which have this cell, such as "Thermometer
// r1c1 < r1c2".
std::vector<std::string> DescribeCluesAt(Cell cell, const Topology& topology);

// Joins drawings of one size in a row if that fits 80 columns, or else in a column.
std::string SideBySide(std::span<const std::string> drawings);

// Puts "# " before each line.
std::string AsComment(std::string_view lines);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_DRAWING_H_
