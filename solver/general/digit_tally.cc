#include "solver/general/digit_tally.h"
#include "solver/model/candidates.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace nonet {
namespace {

constexpr size_t kMostTalliedCells = 62;  // so that a set of counts is one word
constexpr size_t kMostCovers = 3;

uint64_t CountsUpTo(int most) { return (uint64_t{2} << most) - 1; }

// The counts of `digit` that the sequence accepts, if it cares for nothing else.
std::optional<uint64_t> CountsAccepted(const Sequence& sequence, Digit digit, DigitSet all) {
  constexpr int kDead = -1;
  const Automaton& automaton = sequence.automaton;
  const auto after = [&](int state, Digit read) {
    return state == kDead ? kDead : automaton.Next(state, read).value_or(kDead);
  };
  std::vector<int> states = {0};  // by count
  for (size_t place = 0; place < sequence.cells.size(); ++place) {
    std::vector<int> next = {after(states.front(), all.Without(digit).first())};
    for (const int state : states) {
      for (const Digit other : all.Without(digit)) {
        if (after(state, other) != next.back()) return std::nullopt;
      }
      next.push_back(after(state, digit));
    }
    states = std::move(next);
  }
  uint64_t counts = 0;
  for (size_t count = 0; count < states.size(); ++count) {
    if (states[count] != kDead && automaton.states[states[count]].accepts)
      counts |= uint64_t{1} << count;
  }
  return counts;
}

void StrikeFrom(const CellList& cells, DigitSet digits, const VectorBy<Cell, DigitSet>& candidates,
                std::vector<DigitTally::Strike>& strikes) {
  if (digits.empty()) return;
  for (const Cell cell : cells) {
    if (candidates[cell].Intersects(digits)) strikes.push_back({cell, digits});
  }
}

}  // namespace

std::vector<DigitTally> DigitTally::AllIn(const Topology& topology) {
  std::map<CellList, std::vector<const Sequence*>> by_cells;
  for (const Sequence& sequence : topology.primitives().sequences) {
    if (sequence.automaton.is_layered() && sequence.cells.size() <= kMostTalliedCells)
      by_cells[sequence.cells].push_back(&sequence);
  }
  std::vector<DigitTally> tallies;
  for (const auto& [cells, sequences] : by_cells) {
    if (sequences.size() < 2) continue;
    DigitTally tally(cells, topology);
    for (const Sequence* const sequence : sequences) {
      for (const Digit digit : topology.digits()) {
        const std::optional<uint64_t> counts = CountsAccepted(*sequence, digit, topology.digits());
        if (!counts) continue;
        tally.allowed_[digit] &= *counts;
        tally.sequences_.push_back(sequence);
        break;
      }
    }
    if (tally.sequences_.size() > 1 && !tally.covers_.empty()) tallies.push_back(std::move(tally));
  }
  return tallies;
}

DigitTally::DigitTally(CellList cells, const Topology& topology)
    : cells_(std::move(cells)), digits_(topology.digits()), allowed_() {
  for (const Digit digit : digits_) allowed_[digit] = CountsUpTo(static_cast<int>(cells_.size()));
  for (const HouseKind kind : {HouseKind::kRegion, HouseKind::kRow, HouseKind::kColumn}) {
    Cover cover;
    CellList covered;
    for (const House& house : topology.houses()) {
      if (house.kind != kind) continue;
      Share share;
      for (const Cell cell : house.cells)
        (std::ranges::count(cells_, cell) > 0 ? share.inside : share.outside).push_back(cell);
      covered.insert(covered.end(), share.inside.begin(), share.inside.end());
      if (!share.inside.empty()) cover.push_back(std::move(share));
    }
    if (std::ranges::is_permutation(covered, cells_)) covers_.push_back(std::move(cover));
  }
}

// A subset sum, forwards and then backwards.
bool DigitTally::KeepCountsThatAddUp(Counts& counts) const {
  std::array<uint64_t, kMaxSize + 1> before = {1};
  for (const Digit digit : digits_) {
    for (uint64_t rest = counts[digit]; rest != 0; rest &= rest - 1)
      before[digit.index() + 1] |= before[digit.index()] << std::countr_zero(rest);
  }
  uint64_t wanted = uint64_t{1} << cells_.size();
  for (int index = digits_.size() - 1; index >= 0; --index) {
    const uint64_t after = std::exchange(wanted, 0);
    for (uint64_t rest = std::exchange(counts[Digit(index)], 0); rest != 0; rest &= rest - 1) {
      const uint64_t starts = after >> std::countr_zero(rest) & before[index];
      if (starts != 0) counts[Digit(index)] |= uint64_t{1} << std::countr_zero(rest);
      wanted |= starts;
    }
  }
  return wanted != 0;
}

bool DigitTally::Prune(const VectorBy<Cell, DigitSet>& candidates,
                       std::vector<Strike>& strikes) const {
  // For each cover and digit: the houses that must have it inside, and those that can.
  std::array<ArrayBy<Digit, int, kMaxSize>, kMostCovers> least = {};
  std::array<ArrayBy<Digit, int, kMaxSize>, kMostCovers> most = {};
  Counts counts = allowed_;
  for (size_t i = 0; i < covers_.size(); ++i) {
    for (const auto& [inside, outside] : covers_[i]) {
      const DigitSet possible = DigitsIn(inside, candidates);
      for (const Digit digit : possible) ++most[i][digit];
      for (const Digit digit : possible - DigitsIn(outside, candidates)) ++least[i][digit];
    }
    for (const Digit digit : digits_)
      counts[digit] &= CountsUpTo(most[i][digit]) & ~uint64_t{0} << least[i][digit];
  }
  if (!KeepCountsThatAddUp(counts)) return false;

  strikes.clear();
  for (size_t i = 0; i < covers_.size(); ++i) {
    DigitSet full;    // so no other house has it inside
    DigitSet wanted;  // so every house that can has it inside
    for (const Digit digit : digits_) {
      full.InsertIf(counts[digit] == uint64_t{1} << least[i][digit], digit);
      wanted.InsertIf(counts[digit] == uint64_t{1} << most[i][digit], digit);
    }
    for (const auto& [inside, outside] : covers_[i]) {
      const DigitSet open = DigitsIn(inside, candidates) & DigitsIn(outside, candidates);
      StrikeFrom(inside, open & full, candidates, strikes);
      StrikeFrom(outside, open & wanted, candidates, strikes);
    }
  }
  return true;
}

}  // namespace nonet
