#include "grader/techniques/rated/wings.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

template <Capacity kCapacity>
void FindWings(const Board<kCapacity>& board, int pivot_size, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const v1::Technique technique = pivot_size == 2 ? v1::TECHNIQUE_XY_WING : v1::TECHNIQUE_XYZ_WING;
  const CellSet<kCapacity> pairs = board.CellsWithCandidateCount(2);
  for (const Cell pivot : board.CellsWithCandidateCount(pivot_size)) {
    const DigitSet pivot_digits = board.CandidatesOf(pivot);
    Coverage<CellSet<kCapacity>> sharing;
    for (const Digit digit : pivot_digits) sharing.Add(board.PlacesOf(digit));
    const CellSet<kCapacity> pincers =
        pairs & layout.PeersOf(pivot) & (pivot_size == 2 ? sharing.exactly_once() : sharing.twice);
    if (!pincers.has_several()) continue;
    for (const Cell left : pincers) {
      for (const Cell right : pincers.After(left)) {
        const DigitSet z = board.CandidatesOf(left) & board.CandidatesOf(right);
        const DigitSet xyz = board.CandidatesOf(left) | board.CandidatesOf(right);
        if (!z.has_one() || xyz != (pivot_digits | z)) continue;

        const CellSet<kCapacity> parts[] = {{pivot}};
        Step<kCapacity> step = {.method = {.technique = technique},
                                .cells = {pivot, left, right},
                                .digits = xyz,
                                .parts = parts};
        step.eliminations.Insert(board, layout.CommonPeers(step.cells & board.PlacesOf(z.first())),
                                 z);
        sink.Offer(step);
      }
    }
  }
}

NONET_INSTANTIATE_FINDER(FindWings);

}  // namespace nonet
