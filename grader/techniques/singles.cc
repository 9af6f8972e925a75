#include "grader/techniques/singles.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/board/bit_set.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

template <int kCapacity>
void FindHiddenSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const HouseId house : board.layout().houses()) {
    const CellSet<kCapacity> open = board.OpenIn(house);
    if (open.empty()) continue;
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : board.layout().ListOf(house)) {
      twice |= once & board.CandidatesOf(cell);
      once |= board.CandidatesOf(cell);
    }
    for (const Digit digit : once - twice) {
      const Cell cell = board.PlacesIn(house, digit).first();
      const Method method = {
          .technique = open.has_one() ? v1::TECHNIQUE_FULL_HOUSE : v1::TECHNIQUE_HIDDEN_SINGLE,
          .in_region = board.layout().KindOf(house) == HouseKind::kRegion};
      sink.Offer({.method = method,
                  .placement = Candidate{.cell = cell, .digit = digit},
                  .cells = {cell},
                  .digits = {digit},
                  .houses = {house}});
    }
  }
}

template <int kCapacity>
void FindNakedSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const Cell cell : board.CellsWithCandidateCount(1)) {
    const Digit digit = board.CandidatesOf(cell).first();
    sink.Offer({.method = {.technique = v1::TECHNIQUE_NAKED_SINGLE},
                .placement = Candidate{.cell = cell, .digit = digit},
                .cells = {cell},
                .digits = {digit}});
  }
}

#define NONET_INSTANTIATE(K)                                      \
  template void FindHiddenSingles(const Board<K>&, StepSink<K>&); \
  template void FindNakedSingles(const Board<K>&, StepSink<K>&);
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
