#ifndef NONET_SOLVER_RECORD_VERDICT_H_
#define NONET_SOLVER_RECORD_VERDICT_H_

#include <array>

#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/search/engine.h"

namespace nonet {

// What an engine found out about a problem, when asked for two solutions or more.
struct Findings {
  Answer answer;
  std::array<Grid, 2> solutions;  // as many as the answer counts
};

// Sets `solution` and `uniqueness`, judging any solution that was stored before.
void WriteVerdict(const Problem& problem, const Findings& findings, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_VERDICT_H_
