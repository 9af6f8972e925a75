#ifndef NONET_GRADER_MEASURES_BACKDOOR_H_
#define NONET_GRADER_MEASURES_BACKDOOR_H_

#include "grader/board/work_meter.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// The fewest digits of the solution that must be guessed for singles to finish.
Measured<int> BackdoorSize(const Problem& problem, const Grid& solution, WorkMeter& meter);

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_BACKDOOR_H_
