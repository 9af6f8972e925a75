#ifndef NONET_GENERATOR_LOCAL_SEARCH_CLUE_MOVES_H_
#define NONET_GENERATOR_LOCAL_SEARCH_CLUE_MOVES_H_

#include <span>
#include <vector>

#include "generator/grids/draft.h"
#include "generator/grids/random.h"
#include "generator/grids/uniqueness_checker.h"
#include "generator/order/order_spec.h"
#include "solver/context.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// Small changes to a draft's givens that leave it one solution.
class ClueMoves {
 public:
  ClueMoves(const OrderSpec& spec, const UniquenessChecker& checker, Random& random)
      : spec_(spec), checker_(checker), random_(random) {}

  // Some drafts that have other digits in a few cells of the pattern, or else one
  // orbit of clues exchanged for another.
  std::vector<Draft> Neighbours(const Draft& draft);

  // Removes the orbits that have become needless, down to the fewest clues ordered.
  void Trim(Draft& draft);

  // Adds an orbit that has one of these cells, if the order has room for it.
  bool Ease(const AnyCells& stuck, Draft& draft);

  // Gives the draft clues in the pattern, and changes their digits for fewer and
  // fewer solutions. Returns false if it does not get down to one.
  bool FitPattern(Draft& draft, const Context& context);

 private:
  std::vector<Grid> Variations(const Draft& draft);
  bool SetRandomDigits(std::span<const Cell> cells, const Topology& topology, Grid& givens);

  const OrderSpec& spec_;
  const UniquenessChecker& checker_;
  Random& random_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_LOCAL_SEARCH_CLUE_MOVES_H_
