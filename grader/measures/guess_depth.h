#ifndef NONET_GRADER_MEASURES_GUESS_DEPTH_H_
#define NONET_GRADER_MEASURES_GUESS_DEPTH_H_

#include "grader/board/work_meter.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// 0 if singles solve the puzzle. Otherwise the least n for which it suffices to
// assume a candidate, reason at depth n - 1, and strike the candidate on a
// contradiction. An assumption that happens to complete the grid proves nothing.
// Depths beyond `deepest` are not tried.
Measured<int> GuessDepth(const Problem& problem, const Grid& solution, int deepest,
                         WorkMeter& meter);

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_GUESS_DEPTH_H_
