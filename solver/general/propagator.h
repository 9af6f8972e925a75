#ifndef NONET_SOLVER_GENERAL_PROPAGATOR_H_
#define NONET_SOLVER_GENERAL_PROPAGATOR_H_

#include <span>
#include <vector>

#include "solver/board/bit_set.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

// Each cell's remaining digits. A cell with one is solved.
using Candidates = VectorBy<Cell, DigitSet>;

// Applies naked singles, hidden singles and cage sums until none changes
// anything. It holds no position of its own, so one serves a whole search.
//
// Its methods return false on a contradiction, leaving `cells` of no use.
class Propagator {
 public:
  explicit Propagator(const Topology& topology);

  // Sets `cells` to what follows from the givens.
  bool Start(const Grid& givens, Candidates& cells);

  bool Place(Candidate candidate, Candidates& cells);
  bool Strike(Candidate candidate, Candidates& cells);

  // The cells of the constraint behind the latest contradiction.
  std::span<const Cell> conflict() const { return conflict_; }

 private:
  bool Restrict(Cell cell, DigitSet keep, Candidates& cells);
  bool Narrow(Cell cell, DigitSet digits, Candidates& cells);
  bool Propagate(Candidates& cells);
  bool ClearPeers(Cell cell, Candidates& cells);
  bool PlaceHiddenSingles(const House& house, Candidates& cells);
  bool BoundBySum(const Cage& cage, Candidates& cells);
  bool Fail(std::span<const Cell> conflict);

  const Topology& topology_;
  std::vector<Cell> newly_solved_;
  HouseSet changed_houses_;
  bool cages_changed_ = false;
  std::span<const Cell> conflict_;
  Cell clashing_pair_[2] = {};
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_PROPAGATOR_H_
