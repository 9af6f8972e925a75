#ifndef NONET_SOLVER_DISPATCH_TRUE_CANDIDATES_H_
#define NONET_SOLVER_DISPATCH_TRUE_CANDIDATES_H_

#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/search/search_result.h"

namespace nonet {

struct TrueCandidates {
  void Add(const Grid& solution) {
    for (const Cell cell : solution.cells()) cells[cell].Insert(solution.DigitAt(cell));
  }

  Candidates cells;
  bool is_incomplete = false;  // a search stopped at a limit
};

// For each cell, the digits that it holds in some solution. `result` has at least one.
TrueCandidates FindTrueCandidates(const Problem& problem, const SearchResult& result,
                                  const Context& context);

}  // namespace nonet

#endif  // NONET_SOLVER_DISPATCH_TRUE_CANDIDATES_H_
