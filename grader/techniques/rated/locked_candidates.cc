#include "grader/techniques/rated/locked_candidates.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity>
struct Lock {
  HouseId house;
  Digit digit;
  bool is_pointing;
  CellSet<kCapacity> places;
  CellSet<kCapacity> victims;
};

template <Capacity kCapacity, typename Visit>
void ForEachLock(const Board<kCapacity>& board, Visit visit) {
  const Layout<kCapacity>& layout = board.layout();
  for (const HouseId house : layout.house_ids()) {
    for (const Digit digit : board.CountsIn(house).Several()) {
      const CellSet<kCapacity> places = board.PlacesIn(house, digit);
      CellSet<kCapacity> victims = (board.PlacesOf(digit) - places) &
                                   layout.PeersOf(places.first()) & layout.PeersOf(places.last());
      if (!victims.empty()) victims &= layout.CommonPeers(places);
      if (victims.empty()) continue;
      const HouseKind kind = layout.KindOf(house);
      visit(Lock<kCapacity>{.house = house,
                            .digit = digit,
                            .is_pointing = kind == HouseKind::kRegion || kind == HouseKind::kExtra,
                            .places = places,
                            .victims = victims});
    }
  }
}

}  // namespace

template <Capacity kCapacity>
void FindLockedCandidates(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  ForEachLock(board, [&](const Lock<kCapacity>& lock) {
    Step<kCapacity> step = {
        .method = {.technique = lock.is_pointing ? v1::TECHNIQUE_POINTING : v1::TECHNIQUE_CLAIMING},
        .cells = lock.places,
        .digits = {lock.digit},
        .houses = {lock.house}};
    step.eliminations[lock.digit] = lock.victims;
    sink.Offer(step);
  });
}

template <Capacity kCapacity>
void FindDirectLockedCandidates(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  ForEachLock(board, [&](const Lock<kCapacity>& lock) {
    const v1::Technique technique =
        lock.is_pointing ? v1::TECHNIQUE_DIRECT_POINTING : v1::TECHNIQUE_DIRECT_CLAIMING;
    for (const HouseId other : layout.HousesOfKind(layout.KindOf(lock.house))) {
      const CellSet<kCapacity> places = board.PlacesIn(other, lock.digit);
      const CellSet<kCapacity> left = places - lock.victims;
      if (!places.has_several() || !left.has_one()) continue;
      sink.Offer({.method = {.technique = technique},
                  .placement = Candidate{.cell = left.first(), .digit = lock.digit},
                  .cells = lock.places,
                  .digits = {lock.digit},
                  .houses = {lock.house, other}});
    }
  });
}

NONET_INSTANTIATE_FINDER(FindLockedCandidates);
NONET_INSTANTIATE_FINDER(FindDirectLockedCandidates);

}  // namespace nonet
