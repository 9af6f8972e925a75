#ifndef NONET_SOLVER_RECORD_VERDICT_H_
#define NONET_SOLVER_RECORD_VERDICT_H_

#include "proto/puzzle.pb.h"
#include "solver/board/problem.h"
#include "solver/search/findings.h"

namespace nonet {

// Sets `solution` and `uniqueness`, judging any solution that was stored before.
void WriteVerdict(const Problem& problem, const Findings& findings, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_VERDICT_H_
