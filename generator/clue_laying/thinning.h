#ifndef NONET_GENERATOR_CLUE_LAYING_THINNING_H_
#define NONET_GENERATOR_CLUE_LAYING_THINNING_H_

#include <memory>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "generator/clue_laying/laying.h"
#include "generator/grids/draft.h"
#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "grader/rating/reach.h"
#include "grader/rating/scale.h"
#include "solver/context.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"

namespace nonet {

// Takes givens and clues from a composition, for as long as the techniques up to a ceiling still
// solve it. It starts with every cell given.
class Thinning {
 public:
  Thinning(Composition composition, Rating ceiling, Random& random, const Context& context,
           std::shared_ptr<MddCache> cache);

  const Composition& composition() const { return composition_; }
  Draft draft() const {
    return {.problem = {topology_, givens_}, .solution = composition_.solution};
  }

  Rating ceiling() const { return ceiling_; }

  // Returns false if these are too few.
  bool KeepOnly(const AnyCells& givens);

  void ThinGivens(std::vector<Orbit> orbits, int fewest);

  // Each kind keeps at least this share of the clues that it has, and one. No region is left bare.
  void ThinClues(int percent);

  // Raises the ceiling, and takes just one orbit of givens or clues. Returns false if none can go.
  bool TakeOneMore(std::vector<Orbit> orbits, int fewest, Rating ceiling);

  // For a Sukaku: turns every given into a mark, and then adds false ones, up to `most` in a cell.
  void ThinToMarks(int most);

 private:
  // Tries `count` changes in order, several at once while they succeed. `try_some(first, count)`
  // makes some, and undoes them on failure.
  void TryEach(int count, absl::FunctionRef<bool(int first, int count)> try_some) const;
  bool TryWithout(std::span<const Orbit> orbits, int fewest, const Reach& reach);
  bool TryClues(std::vector<ClueOrbit> clues);
  bool IsSolvable(const Topology& topology, const Reach& reach, const Grid& givens,
                  const AnyCells& goal) const;

  Composition composition_;
  Rating ceiling_;
  Random& random_;
  Context context_;
  std::shared_ptr<MddCache> cache_;
  std::shared_ptr<const Topology> topology_;
  Grid givens_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_CLUE_LAYING_THINNING_H_
