#include "tools/cli/pipeline/report.h"

#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/plain/line.h"

namespace nonet {

absl::Status Report::AppendColumns(const v1::Puzzle& puzzle, std::string& out) const {
  return AppendPuzzleColumn(puzzle, out);
}

TerminalPicture Report::Illustrate(const v1::Puzzle& /*puzzle*/, const Problem& problem,
                                   TextStyle style) const {
  return {.drawing = Draw(*problem.topology, problem.givens, style), .caption = ""};
}

}  // namespace nonet
