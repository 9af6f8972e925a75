#include "grader/techniques/hint_only/w_wing.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

template <Capacity kCapacity>
void FindWWings(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const CellSet<kCapacity> pairs = board.CellsWithCandidateCount(2);
  for (const Cell a : pairs) {
    const DigitSet digits = board.CandidatesOf(a);
    for (const Cell b : pairs.After(a) - layout.PeersOf(a)) {
      if (board.CandidatesOf(b) != digits) continue;
      for (const Digit x : digits) {
        for (const HouseId house : layout.houses() - layout.HousesOf(a) - layout.HousesOf(b)) {
          const CellSet<kCapacity> places = board.PlacesIn(house, x);
          if (places.empty() || !(layout.PeersOf(a) | layout.PeersOf(b)).ContainsAll(places))
            continue;
          const CellSet<kCapacity> parts[] = {{a, b}, places};
          Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_W_WING},
                                  .cells = parts[0] | places,
                                  .digits = digits,
                                  .houses = {house},
                                  .parts = parts};
          step.eliminations.Insert(board, layout.CommonPeers({a, b}), digits.Without(x));
          sink.Offer(step);
        }
      }
    }
  }
}

NONET_INSTANTIATE_FINDER(FindWWings);

}  // namespace nonet
