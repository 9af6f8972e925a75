#include "grader/techniques/rated/singles.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/digit_counts.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {

template <Capacity kCapacity>
void FindHiddenSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  Step<kCapacity> step = {};  // Most steps are these, and a fresh record for each would cost most.
  for (const HouseId house : layout.house_ids()) {
    const DigitCounts<kCapacity.digits>& counts = board.CountsIn(house);
    for (const Digit digit : counts.Exactly(1)) {
      step.method.technique =
          counts.Any().has_one() ? v1::TECHNIQUE_FULL_HOUSE : v1::TECHNIQUE_HIDDEN_SINGLE;
      step.method.in_region = layout.KindOf(house) == HouseKind::kRegion;
      step.cells = board.PlacesIn(house, digit);
      step.placement = {.cell = step.cells.first(), .digit = digit};
      step.digits = {digit};
      step.houses = {house};
      sink.Offer(step);
    }
  }
}

template <Capacity kCapacity>
void FindNakedSingles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  for (const Cell cell : board.CellsWithCandidateCount(1)) {
    const Digit digit = board.CandidatesOf(cell).first();
    sink.Offer({.method = {.technique = v1::TECHNIQUE_NAKED_SINGLE},
                .placement = Candidate{.cell = cell, .digit = digit},
                .cells = {cell},
                .digits = {digit}});
  }
}

NONET_INSTANTIATE_FINDER(FindHiddenSingles);
NONET_INSTANTIATE_FINDER(FindNakedSingles);

}  // namespace nonet
