#ifndef NONET_SOLVER_SEARCH_SEARCH_RESULT_H_
#define NONET_SOLVER_SEARCH_SEARCH_RESULT_H_

#include <array>

#include "absl/time/time.h"
#include "solver/model/grid.h"
#include "solver/search/engine.h"

namespace nonet {

// What an engine found out about a problem, when asked for two solutions or more.
struct SearchResult {
  Answer answer;
  std::array<Grid, 2> solutions;  // as many as the answer counts
  absl::Duration time;            // of the general engine only
};

}  // namespace nonet

#endif  // NONET_SOLVER_SEARCH_SEARCH_RESULT_H_
