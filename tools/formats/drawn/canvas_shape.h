// Where the grids lie in a canvas that is drawn with blanks where there is no cell.

#ifndef NONET_TOOLS_FORMATS_DRAWN_CANVAS_SHAPE_H_
#define NONET_TOOLS_FORMATS_DRAWN_CANVAS_SHAPE_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "absl/status/statusor.h"
#include "solver/model/geometry.h"

namespace nonet {

// What a line such as "# 9x9 grids at r1c1, r7c7" says.
struct CanvasHeading {
  int size;
  std::vector<std::string> corners;
};

// Nothing, if it is no such line.
std::optional<CanvasHeading> ReadCanvasHeading(std::string_view plain);

// One line of a drawn canvas.
struct CanvasRow {
  std::string symbols;
  std::vector<int> places;  // of each symbol: its field, or else its offset in the line
  bool is_delimited;
};

// Whatever is not a space, a delimiter or part of a frame counts as a cell.
CanvasRow SplitCanvasRow(std::string_view plain);

// Whether the first nine rows of a drawing change in width from one band of boxes to the next,
// as only those of overlapping grids do. One row in each band may be damaged.
bool AreRowsOfCanvas(std::span<const CanvasRow> rows);

// The corners of the 9x9 grids, if the shape allows just one set or is a well-known one.
absl::StatusOr<std::vector<Square>> InferCorners(std::span<const CanvasRow> rows);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_DRAWN_CANVAS_SHAPE_H_
