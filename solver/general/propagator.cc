#include "solver/general/propagator.h"

#include <bit>
#include <optional>
#include <span>

#include "solver/board/bit_set.h"
#include "solver/board/grid.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"
#include "solver/cage/sum_pruner.h"
#include "solver/general/sum_agenda.h"

namespace nonet {

Grid GridOf(const Candidates& cells, int size) {
  Grid grid(size);
  for (const Cell cell : grid.cells()) {
    if (cells[cell].has_one()) grid.Set(cell, cells[cell].first());
  }
  return grid;
}

Propagator::Propagator(const Topology& topology, Strength strength)
    : topology_(topology),
      strength_(strength),
      sums_(topology, /*with_derived_sums=*/strength == Strength::kFull),
      cache_(topology.size()) {
  newly_solved_.reserve(topology.cell_count());
}

bool Propagator::Start(const Grid& givens, Candidates& cells) {
  cells.assign(topology_.cell_count(), topology_.digits());
  for (const Cell cell : topology_.cells()) {
    if (const std::optional<Digit> digit = givens[cell]) Narrow(cell, {*digit}, cells);
  }
  sums_.AddAll();
  return Propagate(cells);
}

bool Propagator::Place(Candidate candidate, Candidates& cells) {
  return Restrict(candidate.cell, {candidate.digit}, cells);
}

bool Propagator::Strike(Candidate candidate, Candidates& cells) {
  return Restrict(candidate.cell, topology_.digits().Without(candidate.digit), cells);
}

bool Propagator::Restrict(Cell cell, DigitSet keep, Candidates& cells) {
  return Narrow(cell, cells[cell] & keep, cells) ? Propagate(cells) : Fail({});
}

// Leaves `cell` with `digits`, a subset of its own, and notes the work that follows.
[[gnu::always_inline]] inline bool Propagator::Narrow(Cell cell, DigitSet digits,
                                                      Candidates& cells) {
  if (digits == cells[cell]) return true;
  if (digits.empty()) return false;
  cells[cell] = digits;
  if (!digits.has_several()) newly_solved_.push_back(cell);
  changed_houses_ |= topology_.HousesOf(cell);
  sums_.AddSumsOf(cell);
  return true;
}

// Houses go last, since every sum that narrows a cell would have them scanned again.
bool Propagator::Propagate(Candidates& cells) {
  while (true) {
    if (!newly_solved_.empty()) {
      const Cell cell = newly_solved_.back();
      newly_solved_.pop_back();
      if (!ClearPeers(cell, cells)) return false;
    } else if (const SumConstraint* const constraint = sums_.Take()) {
      if (!ApplySum(*constraint, cells)) return Fail(constraint->cells);
    } else if (!changed_houses_.empty()) {
      if (!PlaceHiddenSingles(topology_.houses()[changed_houses_.PopFirst()], cells)) return false;
    } else {
      return true;
    }
  }
}

bool Propagator::ClearPeers(Cell cell, Candidates& cells) {
  const DigitSet digit = cells[cell];
  for (const Cell peer : topology_.PeersOf(cell)) {
    if (cells[peer].Intersects(digit) && !Narrow(peer, cells[peer] - digit, cells)) {
      clashing_pair_[0] = cell;
      clashing_pair_[1] = peer;
      return Fail(clashing_pair_);
    }
  }
  return true;
}

bool Propagator::PlaceHiddenSingles(const House& house, Candidates& cells) {
  DigitSet once;
  DigitSet twice;
  DigitSet solved;
  for (const Cell cell : house.cells) {
    const DigitSet digits = cells[cell];
    twice |= once & digits;
    once |= digits;
    solved |= digits.has_several() ? DigitSet() : digits;
  }
  if (once != topology_.digits()) return Fail(house.cells);

  const DigitSet hidden = once - twice - solved;
  if (hidden.empty()) return true;
  for (const Cell cell : house.cells) {
    const DigitSet needed = cells[cell] & hidden;
    if (needed.has_several()) return Fail(house.cells);
    if (!needed.empty()) Narrow(cell, needed, cells);
  }
  return true;
}

bool Propagator::ApplySum(const SumConstraint& constraint, Candidates& cells) {
  TermDigits& digits = term_digits_;
  DigitSet open;
  for (int i = 0; const Cell cell : constraint.cells) {
    digits[i++] = cells[cell];
    open |= cells[cell].has_several() ? cells[cell] : DigitSet();
  }
  // A digit that a house has nowhere else must be in the sum.
  DigitSet required;
  for (const SumConstraint::Overlap& overlap : constraint.overlaps) {
    if (std::popcount(overlap.shared_terms) < 3) break;  // Smaller ones seldom repay the look.
    DigitSet elsewhere;
    for (const Cell cell : overlap.rest) elsewhere |= cells[cell];
    required |= open - elsewhere;
  }
  const SumPruner& pruner = sums_.pruner();
  if (strength_ == Strength::kFull
          ? !cache_.Prune(pruner, constraint.sum, sums_.IdOf(constraint), digits, required)
          : !pruner.KeepCombinations(constraint.sum, digits, required)) {
    return false;
  }
  bool is_open = false;
  for (int i = 0; const Cell cell : constraint.cells) {
    is_open |= digits[i].has_several();
    Narrow(cell, digits[i++], cells);
  }
  // A second look at once seldom finds more, and is needed only to verify a full sum.
  if (is_open && strength_ == Strength::kFull) sums_.Drop(constraint);
  return required.empty() || ClearOverlaps(constraint, required, cells);
}

// A digit that a sum needs, and can hold only within one house, leaves the rest of that house.
bool Propagator::ClearOverlaps(const SumConstraint& constraint, DigitSet required,
                               Candidates& cells) {
  for (const SumConstraint::Overlap& overlap : constraint.overlaps) {
    DigitSet locked = required;
    for (int i = 0; const Cell cell : constraint.cells) {
      locked -= (overlap.shared_terms >> i++ & 1) != 0 ? DigitSet() : cells[cell];
    }
    if (locked.empty()) continue;
    for (const Cell cell : overlap.rest) {
      if (!Narrow(cell, cells[cell] - locked, cells)) return false;
    }
  }
  return true;
}

bool Propagator::Fail(std::span<const Cell> conflict) {
  conflict_ = conflict;
  newly_solved_.clear();
  changed_houses_ = {};
  sums_.Clear();
  return false;
}

}  // namespace nonet
