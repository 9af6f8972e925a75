#ifndef NONET_SOLVER_RECORD_VERDICT_H_
#define NONET_SOLVER_RECORD_VERDICT_H_

#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/search/engine.h"
#include "solver/search/search_result.h"

namespace nonet {

v1::Verdict VerdictOf(const Problem& problem, const Answer& answer);

// For work that needs exactly one solution, of a checked puzzle. The error is ABORTED for a faulty
// one, RESOURCE_EXHAUSTED if it is undecided, and INVALID_ARGUMENT if it is partly read.
absl::Status RequireUnique(const v1::Puzzle& puzzle);

// Sets `solution` and `uniqueness`, judging any solution that was stored before.
void WriteVerdict(const Problem& problem, const SearchResult& result, v1::Puzzle& puzzle);

// Empty if it is one of several, which another program would take for the setter's.
inline std::string_view SolutionToPublish(const v1::Puzzle& puzzle) {
  if (puzzle.uniqueness().verdict() == v1::VERDICT_MULTIPLE) return {};
  return puzzle.solution();
}

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_VERDICT_H_
