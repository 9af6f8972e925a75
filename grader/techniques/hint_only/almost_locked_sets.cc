#include "grader/techniques/hint_only/almost_locked_sets.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/techniques/hint_only/als.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity>
DigitSet LinksBetween(const Board<kCapacity>& board, const Als<kCapacity>& a,
                      const Als<kCapacity>& b) {
  DigitSet links;
  for (const Digit digit : a.digits & b.digits) {
    if (a.seen[digit].ContainsAll(b.cells & board.PlacesOf(digit))) links.Insert(digit);
  }
  return links;
}

template <Capacity kCapacity>
CandidateSet<kCapacity> SeenByBoth(const Als<kCapacity>& a, const Als<kCapacity>& b,
                                   DigitSet digits) {
  CandidateSet<kCapacity> seen = {};
  for (const Digit digit : digits& a.digits & b.digits) seen[digit] = a.seen[digit] & b.seen[digit];
  return seen;
}

// Gathers the parts of one step.
template <Capacity kCapacity>
class Assembly {
 public:
  explicit Assembly(const Board<kCapacity>& board) : board_(board) {}

  Assembly& Add(const CellSet<kCapacity>& cells, DigitSet links = {}) {
    parts_.push_back(cells);
    for (const Digit digit : links) links_.push_back({cells & board_.PlacesOf(digit), digit});
    return *this;
  }

  void Offer(v1::Technique technique, const CandidateSet<kCapacity>& eliminations,
             StepSink<kCapacity>& sink) const {
    Step<kCapacity> step = {.method = {.technique = technique},
                            .eliminations = eliminations,
                            .parts = parts_,
                            .chain = links_};
    for (const CellSet<kCapacity>& part : parts_) step.cells |= part;
    step.digits = board_.CandidatesIn(step.cells);
    sink.Offer(step);
  }

 private:
  const Board<kCapacity>& board_;
  absl::InlinedVector<CellSet<kCapacity>, 4> parts_;
  absl::InlinedVector<ChainNode<kCapacity>, 4> links_;
};

// The sets that are linked to a cell by each of its digits.
template <Capacity kCapacity>
struct Petals : ArrayBy<Digit, std::vector<const Als<kCapacity>*>, kCapacity.digits> {};

template <Capacity kCapacity>
void Blossom(const Board<kCapacity>& board, Cell stem, const Petals<kCapacity>& petals, Digit z,
             StepSink<kCapacity>& sink) {
  CellSet<kCapacity> victims = board.PlacesOf(z);
  for (const Digit digit : board.CandidatesOf(stem)) {
    CellSet<kCapacity> reach;
    for (const Als<kCapacity>* petal : petals[digit]) reach |= petal->seen[z];
    victims &= reach;
  }
  while (!victims.empty()) {
    Assembly assembly(board);
    CandidateSet<kCapacity> eliminations = {};
    eliminations[z] = board.PlacesOf(z);
    for (const Digit digit : board.CandidatesOf(stem)) {
      const Als<kCapacity>& petal = **std::ranges::find_if(
          petals[digit],
          [&](const Als<kCapacity>* set) { return set->seen[z].Contains(victims.first()); });
      assembly.Add(petal.cells, {digit});
      eliminations[z] &= petal.seen[z];
    }
    assembly.Add({stem}).Offer(v1::TECHNIQUE_DEATH_BLOSSOM, eliminations, sink);
    victims -= eliminations[z];
  }
}

}  // namespace

template <Capacity kCapacity>
void FindAlsXz(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const std::vector<Als<kCapacity>> sets = ListAlmostLockedSets(board);
  for (size_t i = 0; i < sets.size() && !meter.exhausted(); ++i) {
    const Als<kCapacity>& a = sets[i];
    meter.Spend(sets.size());
    for (const Als<kCapacity>& b : std::span(sets).subspan(i + 1)) {
      const DigitSet links = LinksBetween(board, a, b);
      if (links.empty()) continue;
      CandidateSet<kCapacity> eliminations =
          SeenByBoth(a, b, links.has_one() ? a.digits - links : links);
      for (const Digit digit : links.has_one() ? DigitSet() : (a.digits | b.digits) - links)
        eliminations[digit] = a.seen[digit] | b.seen[digit];
      if (!eliminations.empty())
        Assembly(board)
            .Add(a.cells, links)
            .Add(b.cells)
            .Offer(v1::TECHNIQUE_ALS_XZ, eliminations, sink);
    }
  }
}

template <Capacity kCapacity>
void FindAlsXyWings(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const std::vector<Als<kCapacity>> sets = ListAlmostLockedSets(board);
  std::vector<std::pair<const Als<kCapacity>*, Digit>> wings;
  for (const Als<kCapacity>& hub : sets) {
    wings.clear();
    for (const Als<kCapacity>& set : sets) {
      for (const Digit link : LinksBetween(board, hub, set)) wings.emplace_back(&set, link);
    }
    meter.Spend(sets.size() + wings.size() * wings.size());
    if (meter.exhausted()) return;
    for (const auto& [a, x] : wings) {
      for (const auto& [b, y] : wings) {
        if (x >= y || a == b) continue;
        const CandidateSet<kCapacity> eliminations = SeenByBoth(*a, *b, a->digits - DigitSet{x, y});
        if (eliminations.empty()) continue;
        Assembly(board)
            .Add(a->cells, {x})
            .Add(b->cells, {y})
            .Add(hub.cells)
            .Offer(v1::TECHNIQUE_ALS_XY_WING, eliminations, sink);
      }
    }
  }
}

template <Capacity kCapacity>
void FindDeathBlossoms(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const std::vector<Als<kCapacity>> sets = ListAlmostLockedSets(board);
  for (const Cell stem : board.open() - board.CellsWithCandidateCount(1)) {
    meter.Spend(sets.size() * kCapacity.digits);
    if (meter.exhausted()) return;
    Petals<kCapacity> petals;
    for (const Als<kCapacity>& set : sets) {
      for (const Digit digit : set.seen.DigitsIn({stem})) petals[digit].push_back(&set);
    }
    for (const Digit z : board.layout().digits() - board.CandidatesOf(stem))
      Blossom(board, stem, petals, z, sink);
  }
}

NONET_INSTANTIATE_FINDER(FindAlsXz);
NONET_INSTANTIATE_FINDER(FindAlsXyWings);
NONET_INSTANTIATE_FINDER(FindDeathBlossoms);

}  // namespace nonet
