#include "grader/techniques/rated/aligned_exclusion.h"

#include <array>
#include <cstddef>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity, size_t kCount>
class AlignedSet {
 public:
  using Cells = CellSet<kCapacity>;

  AlignedSet(const Board<kCapacity>& board, const std::array<Cell, kCount>& base,
             const Cells& witnesses)
      : board_(board), base_(base) {
    DigitSet digits;
    for (const Cell cell : base) digits |= board.CandidatesOf(cell);
    for (const Cell cell : witnesses) {
      witnesses_.InsertIf(digits.ContainsAll(board.CandidatesOf(cell)), cell);
    }
  }

  void Offer(StepSink<kCapacity>& sink) {
    // With one witness, the most that can show is a naked subset.
    if (!witnesses_.has_several()) return;
    Fill<0>({});
    bool excludes = false;
    for (size_t i = 0; i < kCount; ++i) {
      excludes |= possible_[i] != board_.CandidatesOf(base_[i]);
    }
    if (!excludes) return;
    Step<kCapacity> step = {
        .method = {.technique = kCount == 2 ? v1::TECHNIQUE_ALIGNED_PAIR_EXCLUSION
                                            : v1::TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION},
        .cells = witnesses_,
        .parts = {&witnesses_, 1}};
    for (size_t i = 0; i < kCount; ++i) {
      const DigitSet excluded = board_.CandidatesOf(base_[i]) - possible_[i];
      step.cells.Insert(base_[i]);
      step.eliminations.Insert(board_, {base_[i]}, excluded);
    }
    sink.Offer(step);
  }

 private:
  // Returns whether the cells from position `kFrom` on can be filled.
  template <size_t kFrom>
  bool Fill(DigitSet used) {
    DigitSet options = board_.CandidatesOf(base_[kFrom]);
    for (size_t i = 0; i != kFrom; ++i) {
      options -= board_.layout().PeersOf(base_[kFrom]).Contains(base_[i]) ? chosen_[i] : DigitSet();
    }
    for (const Cell witness : witnesses_) {
      const DigitSet left = board_.CandidatesOf(witness) - used;
      options -= left.has_several() ? DigitSet() : left;
    }
    if constexpr (kFrom + 1 < kCount) {
      DigitSet found;
      for (const Digit digit : options) {
        // Such a filling could show nothing possible that is not known to be.
        if (kFrom > 0 && !found.empty() && possible_[kFrom].Contains(digit) &&
            possible_.back() == board_.CandidatesOf(base_.back()))
          continue;
        chosen_[kFrom] = {digit};
        if (Fill<kFrom + 1>(used | chosen_[kFrom])) found.Insert(digit);
      }
      options = found;
    }
    possible_[kFrom] |= options;
    return !options.empty();
  }

  const Board<kCapacity>& board_;
  std::array<Cell, kCount> base_;
  Cells witnesses_;
  std::array<DigitSet, kCount> chosen_;
  std::array<DigitSet, kCount> possible_;
};

template <Capacity kCapacity>
CellSet<kCapacity> OpenCellsSeeingTwoOf(const Board<kCapacity>& board,
                                        const CellSet<kCapacity>& cells) {
  Coverage<CellSet<kCapacity>> seen;
  for (const Cell cell : cells) seen.Add(board.layout().PeersOf(cell));
  return seen.twice & board.open();
}

// To exclude a digit from one cell, the witnesses that hold it must cover the other cell's digits.
template <Capacity kCapacity>
void FindPairs(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const CellSet<kCapacity> small = board.CellsWithCandidateCount(2);
  for (const Digit digit : layout.digits()) {
    const CellSet<kCapacity> holders = small & board.PlacesOf(digit);
    for (const Cell a : OpenCellsSeeingTwoOf(board, holders) & board.PlacesOf(digit)) {
      if (meter.exhausted()) return;
      const CellSet<kCapacity> near_a = holders & layout.PeersOf(a);
      const DigitSet covered = board.CandidatesIn(near_a);
      for (const Cell b : OpenCellsSeeingTwoOf(board, near_a).Without(a)) {
        meter.Spend(1);
        if (!covered.ContainsAll(board.CandidatesOf(b))) continue;
        AlignedSet(board, std::array{a, b}, small & layout.PeersOf(a) & layout.PeersOf(b))
            .Offer(sink);
      }
    }
  }
}

template <Capacity kCapacity>
void FindTriples(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const CellSet<kCapacity> small =
      board.CellsWithCandidateCount(2) | board.CellsWithCandidateCount(3);
  for (const Cell a : board.open()) {
    if (meter.exhausted()) return;
    const CellSet<kCapacity> near_a = small & layout.PeersOf(a);
    for (const Cell b : OpenCellsSeeingTwoOf(board, near_a).After(a)) {
      const CellSet<kCapacity> near_b = small & layout.PeersOf(b);
      const CellSet<kCapacity> witnesses = near_a & near_b;
      // The scale takes as third cell only one that could itself be a witness of a or b.
      const CellSet<kCapacity> thirds = (near_a | near_b) & OpenCellsSeeingTwoOf(board, witnesses);
      meter.Spend(1 + thirds.size());
      for (const Cell c : thirds.Without(a).Without(b)) {
        AlignedSet(board, std::array{a, b, c}, witnesses & layout.PeersOf(c)).Offer(sink);
      }
    }
  }
}

}  // namespace

template <Capacity kCapacity>
void FindAlignedExclusions(const Board<kCapacity>& board, int count, WorkMeter& meter,
                           StepSink<kCapacity>& sink) {
  if (count == 2) {
    FindPairs(board, meter, sink);
  } else {
    FindTriples(board, meter, sink);
  }
}

NONET_INSTANTIATE_FINDER(FindAlignedExclusions);

}  // namespace nonet
