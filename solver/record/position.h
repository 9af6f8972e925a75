#ifndef NONET_SOLVER_RECORD_POSITION_H_
#define NONET_SOLVER_RECORD_POSITION_H_

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// A puzzle as a player has it, mistakes and all.
struct Position {
  Problem problem;
  Grid digits;  // givens and entries
  VectorBy<Cell, DigitSet> marks;

  const Topology& topology() const { return *problem.topology; }
  int size() const { return digits.size(); }

  // The digits that an empty cell allows, and no peer holds.
  DigitSet LegalIn(Cell cell) const;
  // Of those, the ones that are marked. A cell without marks may hold any.
  DigitSet CandidatesOf(Cell cell) const;

  // Fills the cell, and takes the digit from the marks of its peers.
  void Place(Candidate placement);
};

// An error names the field and the cause.
absl::StatusOr<Position> ToPosition(const v1::Puzzle& puzzle);
v1::Progress ProgressOf(const Position& position);

// Whether the entries of a checked puzzle are its whole solution, as setters often leave them.
bool HasSolutionAsEntries(const v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_POSITION_H_
