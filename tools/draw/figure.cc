#include "tools/draw/figure.h"

#include <algorithm>
#include <string>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/draw/grid_picture.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/plane.h"
#include "tools/draw/sheet.h"
#include "tools/draw/wording.h"

namespace nonet {

absl::StatusOr<Sheet> FigureOf(const v1::Puzzle& puzzle, const FigureOptions& options) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const Rules& rules = problem.topology->rules();
  NONET_RETURN_IF_ERROR(CheckDrawable(rules));

  const double side = options.width;
  Sheet sheet = {.size = {side, side}};
  if (const std::string caption = HiddenRulesName(rules, English()); !caption.empty()) {
    const Type type = {side / 25};
    sheet.size.height += 1.5 * type.size;
    sheet.texts.push_back({caption, type, {side / 2, side + type.ascent()}, Align::kCentre});
  }
  // Beyond the edge, so that a picture rounded up to whole pixels is white there too.
  sheet.fills.push_back({Box{0, 0, side, sheet.size.height}.Inset(-1), kWhite});

  const Box square = Box{0, 0, side, side}.Inset(side / 200);
  const Legibility legibility = {.thinnest_line = std::min(0.75, side / rules.size / 30)};
  if (options.shows_solution) {
    Grid solution;
    NONET_RETURN_IF_ERROR(solution.Parse(puzzle.solution(), rules.size));
    DrawAnswer(problem, solution, square, legibility, sheet);
  } else {
    DrawPuzzle(problem, square, legibility, sheet);
  }
  return sheet;
}

}  // namespace nonet
