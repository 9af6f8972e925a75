#ifndef NONET_GRADER_GUESSING_BACKDOOR_H_
#define NONET_GRADER_GUESSING_BACKDOOR_H_

#include "grader/work_meter.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"

namespace nonet {

// The fewest digits of the solution that must be guessed for singles to finish.
Measured<int> BackdoorSize(const Problem& problem, const Grid& solution, WorkMeter& meter);

}  // namespace nonet

#endif  // NONET_GRADER_GUESSING_BACKDOOR_H_
