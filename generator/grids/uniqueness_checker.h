#ifndef NONET_GENERATOR_GRIDS_UNIQUENESS_CHECKER_H_
#define NONET_GENERATOR_GRIDS_UNIQUENESS_CHECKER_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/search/engine.h"
#include "solver/search/search_result.h"

namespace nonet {

// Decides uniqueness while a puzzle is made, on the calling thread. Up to 9x9 every
// question is answered, so any engine gives the same puzzle. Beyond, a budget keeps
// both making and solving it quick, and so the search must be the fixed one.
class UniquenessChecker {
 public:
  UniquenessChecker(int size, const Context& context);

  uint64_t budget() const { return budget_; }
  Answer Ask(const Question& question) const;

  // Counts the solutions of each set of givens, up to `limit`. Only a solution that is unique may
  // be used.
  std::vector<SearchResult> Count(const Problem& problem, std::span<const Grid> givens,
                                  uint64_t limit = 2) const;

 private:
  std::unique_ptr<Engine> EngineFor(const Topology& topology) const;

  Context context_;
  uint64_t budget_ = kUnlimited;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_GRIDS_UNIQUENESS_CHECKER_H_
