#include "grader/techniques/aligned_exclusion.h"

#include <array>
#include <cstddef>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/board/bit_set.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {
namespace {

template <int kCapacity, size_t kCount>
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
      for (const Digit digit : options) {
        chosen_[kFrom] = {digit};
        if (!Fill<kFrom + 1>(used | chosen_[kFrom])) options.Erase(digit);
      }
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

}  // namespace

template <int kCapacity>
void FindAlignedExclusions(const Board<kCapacity>& board, int count, WorkMeter& meter,
                           StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const CellSet<kCapacity> small =
      board.CellsWithCandidateCount(2) | board.CellsWithCandidateCount(count);
  for (const Cell a : board.open()) {
    const CellSet<kCapacity> near_a = small & layout.PeersOf(a);
    if (!near_a.has_several() || meter.exhausted()) continue;
    CellSet<kCapacity> sees_one;
    CellSet<kCapacity> sees_two;
    for (const Cell witness : near_a) {
      sees_two |= sees_one & layout.PeersOf(witness);
      sees_one |= layout.PeersOf(witness);
    }
    for (const Cell b : (sees_two & board.open()).After(a)) {
      const CellSet<kCapacity> witnesses = near_a & layout.PeersOf(b);
      meter.Spend(1);
      if (count == 2) {
        AlignedSet(board, std::array{a, b}, witnesses).Offer(sink);
        continue;
      }
      // The scale takes as third cell only one that could itself be a witness of a or b.
      for (const Cell c :
           ((near_a | (small & layout.PeersOf(b))) & sees_two) - CellSet<kCapacity>{a, b}) {
        meter.Spend(1);
        const CellSet<kCapacity> common = witnesses & layout.PeersOf(c);
        if (common.has_several()) AlignedSet(board, std::array{a, b, c}, common).Offer(sink);
      }
    }
  }
}

#define NONET_INSTANTIATE(K) \
  template void FindAlignedExclusions(const Board<K>&, int, WorkMeter&, StepSink<K>&);
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
