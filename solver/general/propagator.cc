#include "solver/general/propagator.h"

#include <algorithm>
#include <optional>
#include <span>

#include "solver/board/bit_set.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

Propagator::Propagator(const Topology& topology) : topology_(topology) {
  newly_solved_.reserve(topology.cell_count());
}

bool Propagator::Start(const Grid& givens, Candidates& cells) {
  cells.assign(topology_.cell_count(), topology_.digits());
  for (const Cell cell : topology_.cells()) {
    if (const std::optional<Digit> digit = givens[cell]) Narrow(cell, {*digit}, cells);
  }
  cages_changed_ = true;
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
inline bool Propagator::Narrow(Cell cell, DigitSet digits, Candidates& cells) {
  if (digits == cells[cell]) return true;
  if (digits.empty()) return false;
  cells[cell] = digits;
  if (!digits.has_several()) newly_solved_.push_back(cell);
  changed_houses_ |= topology_.HousesOf(cell);
  cages_changed_ = true;
  return true;
}

// The cheapest rule with work to do always goes first.
bool Propagator::Propagate(Candidates& cells) {
  while (true) {
    if (!newly_solved_.empty()) {
      const Cell cell = newly_solved_.back();
      newly_solved_.pop_back();
      if (!ClearPeers(cell, cells)) return false;
    } else if (!changed_houses_.empty()) {
      if (!PlaceHiddenSingles(topology_.houses()[changed_houses_.PopFirst()], cells)) return false;
    } else if (cages_changed_) {
      cages_changed_ = false;
      for (const Cage& cage : topology_.cages()) {
        if (!BoundBySum(cage, cells)) return Fail(cage.cells);
      }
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

// No cell can be further above its lowest digit than the sum is above the
// cage's lowest total, and likewise for the highest.
bool Propagator::BoundBySum(const Cage& cage, Candidates& cells) {
  if (!cage.sum) return true;
  int room_above = *cage.sum;
  int room_below = -*cage.sum;
  for (const Cell cell : cage.cells) {
    room_above -= NumberOf(cells[cell].first());
    room_below += NumberOf(cells[cell].last());
  }
  if (room_above < 0 || room_below < 0) return false;
  return std::ranges::all_of(cage.cells, [&](Cell cell) {
    const DigitSet digits = cells[cell];
    const DigitSet in_reach = DigitSet::Below(digits.first().index() + room_above + 1) -
                              DigitSet::Below(digits.last().index() - room_below);
    return Narrow(cell, digits & in_reach, cells);
  });
}

bool Propagator::Fail(std::span<const Cell> conflict) {
  conflict_ = conflict;
  newly_solved_.clear();
  changed_houses_ = {};
  cages_changed_ = false;
  return false;
}

}  // namespace nonet
