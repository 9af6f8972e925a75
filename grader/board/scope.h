#ifndef NONET_GRADER_BOARD_SCOPE_H_
#define NONET_GRADER_BOARD_SCOPE_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/mdd/fragment.h"
#include "solver/mdd/mdd.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {

using ClueList = absl::InlinedVector<ClueId, 2>;

// The digits that each cell of a scope may hold.
using ScopeDigits = absl::InlinedVector<DigitSet, kClassicSize>;

// A few cells that a player weighs together, with every way to fill them.
struct Scope {
  enum class Shape : uint8_t {
    kPair,
    kSum,
    kSequence,
    kWholeClue,   // of several sums, or of pairs between all its cells
    kStar,        // a cell, which comes first, and those that it is paired with
    kCage,        // a sum of cells that differ
    kDerivedSum,  // from the rule of 45
  };

  const CellList& cells() const { return fragment.cells; }
  // Whether it is a clue, or a part of one, of more than a pair.
  bool is_group() const { return shape != Shape::kPair && shape != Shape::kStar; }

  Shape shape;
  ClueList clues;
  Fragment fragment;
  // It is pruned by one of these. With a sum, the fragment has only the cells, in the order of the
  // terms.
  const Mdd* mdd = nullptr;
  std::optional<Sum> sum = std::nullopt;
};

Scope ScopeOfSum(Scope::Shape shape, ClueList clues, Sum sum);

// One of a clue's pairs, seen from one of its cells.
struct Arc {
  Cell to;
  ClueId clue;
  Partners partners;
};
using Arcs = VectorBy<Cell, std::vector<Arc>>;

// Whether it has masks, pairs that say more than that they differ, sequences, or sums but cages.
bool HasClues(const Topology& topology);

// Each cell's, in the order of their clues.
Arcs ArcsOf(const Topology& topology);

// Those that need an MDD are as yet without it.
std::vector<Scope> ScopesOf(const Topology& topology, const Arcs& arcs);

// Over these cells, with only the rule that peers differ. Among many cells, that holds only within
// regions, or not at all.
Fragment BareFragment(CellList cells, const Topology& topology, bool keeps_order = true);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_SCOPE_H_
