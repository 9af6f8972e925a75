#ifndef NONET_TOOLS_DRAW_DIAGRAM_H_
#define NONET_TOOLS_DRAW_DIAGRAM_H_

#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "tools/draw/grid_style.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// A puzzle in the course of solving, as a teacher would draw it.
struct SolvingDiagram {
  const Problem& problem;
  const v1::Progress& progress;
  const v1::Step* step = nullptr;
  // Without it, marks are shown only if the step needs them. A cell that has none gets all that it
  // does not see.
  bool shows_marks = false;
};

// Givens are bold. With a step, rows and columns are numbered and its cells shaded. The marks that
// it rests on, and the digit that it places, are white on black, and those that it removes are
// struck out. A strong link is solid, and a weak one dashed. Where all marks would be too small to
// read, only the step's are shown.
void DrawDiagram(const SolvingDiagram& diagram, Box square, GridStyle style, Sheet& sheet);

// Whether a reader could not follow the step from the digits alone.
bool NeedsMarks(const v1::Step& step, const v1::Progress& progress);

// The side that leaves room for all marks.
double SideForMarks(const Topology& topology, const Legibility& legibility);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_DIAGRAM_H_
