#include "solver/general/propagator.h"

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "solver/general/sum_agenda.h"
#include "solver/model/bit_set.h"
#include "solver/model/coverage.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum_pruner.h"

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
      newly_solved_(topology.cell_count() + 1),
      scratch_(topology.cell_count()),
      sums_(topology, /*with_derived_sums=*/strength == Strength::kFull),
      cache_(topology.size()) {}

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

// Leaves `cell` with fewer digits, but some, and notes the work that follows.
// Here and below, a store that is always made replaces an unpredictable branch.
[[gnu::always_inline]] inline void Propagator::Set(Cell cell, DigitSet digits, Candidates& cells) {
  cells[cell] = digits;
  newly_solved_[newly_solved_count_] = cell;
  newly_solved_count_ += digits.has_several() ? 0 : 1;
  changed_houses_ |= topology_.HousesOf(cell);
  sums_.AddSumsOf(cell);
}

// `digits` is a subset of the cell's own.
inline bool Propagator::Narrow(Cell cell, DigitSet digits, Candidates& cells) {
  if (digits.empty()) return false;
  if (digits != cells[cell]) Set(cell, digits, cells);
  return true;
}

// Houses go last, since every sum that narrows a cell would have them scanned again.
bool Propagator::Propagate(Candidates& cells) {
  while (true) {
    if (newly_solved_count_ > 0) {
      if (!ClearPeers(newly_solved_[--newly_solved_count_], cells)) return false;
    } else if (const SumConstraint* const constraint = sums_.Take()) {
      const SumAgenda::Yield yield = ApplySum(*constraint, cells);
      sums_.Note(*constraint, yield);
      if (yield == SumAgenda::Yield::kContradiction) return Fail(constraint->cells);
    } else if (!changed_houses_.empty()) {
      if (!PlaceHiddenSingles(topology_.houses()[changed_houses_.PopFirst()], cells)) return false;
    } else {
      return true;
    }
  }
}

bool Propagator::ClearPeers(Cell cell, Candidates& cells) {
  const DigitSet digit = cells[cell];
  Cell* affected = scratch_.data();
  for (const Cell peer : topology_.PeersOf(cell)) {
    *affected = peer;
    affected += cells[peer].Intersects(digit) ? 1 : 0;
  }
  for (const Cell peer : std::span(scratch_.data(), affected)) {
    if (cells[peer] == digit) {
      clashing_pair_[0] = cell;
      clashing_pair_[1] = peer;
      return Fail(clashing_pair_);
    }
    Set(peer, cells[peer] - digit, cells);
  }
  return true;
}

bool Propagator::PlaceHiddenSingles(const House& house, Candidates& cells) {
  Coverage<DigitSet> places;
  DigitSet solved;
  for (const Cell cell : house.cells) {
    const DigitSet digits = cells[cell];
    places.Add(digits);
    solved |= digits.has_several() ? DigitSet() : digits;
  }
  if (places.once != topology_.digits()) return Fail(house.cells);

  const DigitSet hidden = places.exactly_once() - solved;
  if (hidden.empty()) return true;
  for (const Cell cell : house.cells) {
    const DigitSet needed = cells[cell] & hidden;
    if (needed.has_several()) return Fail(house.cells);
    if (!needed.empty()) Narrow(cell, needed, cells);
  }
  return true;
}

SumAgenda::Yield Propagator::ApplySum(const SumConstraint& constraint, Candidates& cells) {
  using enum SumAgenda::Yield;
  TermDigits& digits = term_digits_;
  DigitSet open;
  for (int i = 0; const Cell cell : constraint.cells) {
    digits[i++] = cells[cell];
    open |= cells[cell].has_several() ? cells[cell] : DigitSet();
  }
  // A digit that a house has nowhere else must be in the sum.
  DigitSet required;
  for (const SumConstraint::Overlap& overlap : constraint.overlaps) {
    if (topology_.size() - overlap.rest.size() < 3) break;  // Smaller ones seldom repay the look.
    DigitSet elsewhere;
    for (const Cell cell : overlap.rest) elsewhere |= cells[cell];
    required |= open - elsewhere;
  }
  const SumPruner& pruner = sums_.pruner();
  if (strength_ == Strength::kFull
          ? !cache_.Prune(pruner, constraint.sum, sums_.IdOf(constraint), digits, required)
          : !pruner.KeepCombinations(constraint.sum, digits, required)) {
    return kContradiction;
  }
  bool is_open = false;
  uint32_t narrowed = 0;
  for (int i = 0; const Cell cell : constraint.cells) {
    is_open |= digits[i].has_several();
    narrowed |= (digits[i] != cells[cell] ? 1U : 0U) << i;
    ++i;
  }
  for (uint32_t rest = narrowed; rest != 0; rest &= rest - 1) {
    const int i = std::countr_zero(rest);
    Set(constraint.cells[i], digits[i], cells);
  }
  // A second look at once seldom finds more, and is needed only to verify a full sum.
  if (is_open && strength_ == Strength::kFull) sums_.Drop(constraint);
  if (!required.empty() && !ClearOverlaps(constraint, required, cells)) return kContradiction;
  return narrowed != 0 ? kNarrowed : kNothing;
}

// A digit that a sum needs, and can hold only within one house, leaves the rest of that house.
bool Propagator::ClearOverlaps(const SumConstraint& constraint, DigitSet required,
                               Candidates& cells) {
  for (const SumConstraint::Overlap& overlap : constraint.overlaps) {
    DigitSet locked;
    for (const Cell cell : overlap.rest) locked |= cells[cell] & required;
    if (locked.empty()) continue;
    for (const Cell cell : overlap.outside) locked -= cells[cell];
    if (locked.empty()) continue;
    for (const Cell cell : overlap.rest) {
      if (!Narrow(cell, cells[cell] - locked, cells)) return false;
    }
  }
  return true;
}

bool Propagator::Fail(std::span<const Cell> conflict) {
  conflict_ = conflict;
  newly_solved_count_ = 0;
  changed_houses_ = {};
  sums_.Clear();
  return false;
}

}  // namespace nonet
