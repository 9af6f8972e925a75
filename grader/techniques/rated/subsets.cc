#include "grader/techniques/rated/subsets.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/techniques/rated/tight_sets.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// By count, from 2.
constexpr v1::Technique kNaked[] = {v1::TECHNIQUE_NAKED_PAIR, v1::TECHNIQUE_NAKED_TRIPLE,
                                    v1::TECHNIQUE_NAKED_QUAD};
constexpr v1::Technique kHidden[] = {v1::TECHNIQUE_HIDDEN_PAIR, v1::TECHNIQUE_HIDDEN_TRIPLE,
                                     v1::TECHNIQUE_HIDDEN_QUAD};
constexpr v1::Technique kDirect[] = {v1::TECHNIQUE_DIRECT_HIDDEN_PAIR,
                                     v1::TECHNIQUE_DIRECT_HIDDEN_TRIPLE};

template <Capacity kCapacity, typename Visit>
void ForEachHiddenSubset(const Board<kCapacity>& board, int count, int fewest_open, Visit visit) {
  for (const HouseId house : board.layout().house_ids()) {
    if (board.OpenIn(house).size() < fewest_open) continue;
    DigitSet few_places;
    for (int places = 2; places <= count; ++places)
      few_places |= board.CountsIn(house).Exactly(places);
    ForEachCompletion(
        few_places, count, CellSet<kCapacity>(), count,
        [&](Digit digit) { return board.PlacesIn(house, digit); },
        [&](DigitSet digits, const CellSet<kCapacity>& cells) { visit(house, digits, cells); });
  }
}

}  // namespace

template <Capacity kCapacity>
void FindNakedSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink) {
  for (const HouseId house : board.layout().house_ids()) {
    const CellSet<kCapacity> open = board.OpenIn(house);
    // In a fuller house, the other cells make a smaller hidden subset that says the same.
    if (open.size() < 2 * count && !sink.wants_every_form()) continue;
    ForEachTightSet(
        open, count, [&](Cell cell) { return board.CandidatesOf(cell); },
        [&](const CellSet<kCapacity>& cells, DigitSet digits) {
          Step<kCapacity> step = {.method = {.technique = kNaked[count - 2]},
                                  .cells = cells,
                                  .digits = digits,
                                  .houses = {house}};
          step.eliminations.Insert(board, open - cells, digits);
          sink.Offer(step);
        });
  }
}

template <Capacity kCapacity>
void FindHiddenSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink) {
  // In a fuller house, the other cells make a naked subset that is no larger.
  ForEachHiddenSubset(board, count, sink.wants_every_form() ? count + 1 : 2 * count + 1,
                      [&](HouseId house, DigitSet digits, const CellSet<kCapacity>& cells) {
                        Step<kCapacity> step = {.method = {.technique = kHidden[count - 2]},
                                                .cells = cells,
                                                .digits = digits,
                                                .houses = {house}};
                        step.eliminations.Insert(board, cells, board.CandidatesIn(cells) - digits);
                        sink.Offer(step);
                      });
}

template <Capacity kCapacity>
void FindDirectHiddenSubsets(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink) {
  ForEachHiddenSubset(
      board, count, count + 1,
      [&](HouseId house, DigitSet digits, const CellSet<kCapacity>& cells) {
        for (const Digit evicted : board.CandidatesIn(cells) - digits) {
          const CellSet<kCapacity> left = board.PlacesIn(house, evicted) - cells;
          if (!left.has_one()) continue;
          sink.Offer({.method = {.technique = kDirect[count - 2]},
                      .placement = Candidate{.cell = left.first(), .digit = evicted},
                      .cells = cells,
                      .digits = digits,
                      .houses = {house}});
        }
      });
}

NONET_INSTANTIATE_FINDER(FindNakedSubsets);
NONET_INSTANTIATE_FINDER(FindHiddenSubsets);
NONET_INSTANTIATE_FINDER(FindDirectHiddenSubsets);

}  // namespace nonet
