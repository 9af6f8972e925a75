#ifndef NONET_GENERATOR_THINNING_DEDUCTIONS_H_
#define NONET_GENERATOR_THINNING_DEDUCTIONS_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "generator/grids/draft.h"
#include "generator/grids/fixed_search.h"
#include "generator/grids/symmetry.h"
#include "grader/rating/reach.h"
#include "grader/rating/scale.h"
#include "solver/context.h"
#include "solver/general/propagator.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/search/engine.h"

namespace nonet {

// What follows from givens under one set of rules. Each call goes on from the candidates that an
// earlier one left, so that puzzles with givens in common share that work.
class Deductions {
 public:
  // The solution must obey the rules.
  Deductions(std::shared_ptr<const Topology> topology, Grid solution, const Context& context,
             std::shared_ptr<MddCache> cache);

  bool IsFor(const Draft& draft) const {
    return topology_ == draft.problem.topology && solution_ == draft.solution;
  }

  // These follow up with singles.
  Candidates From(const Grid& givens);
  void Reveal(std::span<const Orbit> orbits, Candidates& cells);
  void KeepOnly(const Candidates& kept, Candidates& cells) { propagator_.KeepOnly(kept, cells); }

  // Narrows `cells` as far as the techniques go.
  void Advance(Candidates& cells, Rating ceiling);

  // The same, but it gives up early where there is another solution. If true, the solution is
  // unique.
  bool Solves(Candidates& cells, Rating ceiling);

  // The dead ends with which a search proves the solution unique, if it does within `most`.
  std::optional<uint64_t> ProveUnique(const Candidates& cells, uint64_t most);

  // Whether a solution that some search has met would remain, even with the givens of `more`.
  bool AdmitAKnownAlternative(const Candidates& cells, const Orbit& more = {}) const;

 private:
  // Looks for another solution, and notes any that it finds.
  Answer Search(FixedSearch& search, const Candidates& cells, uint64_t limit, uint64_t dead_ends);

  std::shared_ptr<const Topology> topology_;
  Grid solution_;
  const Context& context_;
  std::shared_ptr<MddCache> cache_;
  Propagator propagator_;
  std::unique_ptr<Reach> reach_;  // made when first needed
  // Other solutions that searches have met, each by the cells in which it differs.
  std::vector<std::vector<Candidate>> alternatives_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_THINNING_DEDUCTIONS_H_
