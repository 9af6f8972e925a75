#include "grader/techniques/rated/leftovers.h"

#include <utility>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

template <Capacity kCapacity>
void FindLeftovers(const Board<kCapacity>& board, int most_cells, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  for (const auto& [houses, in_lines, in_regions] : layout.leftovers()) {
    if (in_lines.size() > most_cells) continue;
    const CellSet<kCapacity> sides[] = {in_lines, in_regions};
    Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_LAW_OF_LEFTOVERS,
                                       .further_parts = in_lines.size() - 1},
                            .cells = in_lines | in_regions,
                            .houses = houses,
                            .parts = sides};
    for (const auto& [side, other] :
         {std::pair(in_lines, in_regions), std::pair(in_regions, in_lines)}) {
      DigitSet possible;
      DigitSet placed;
      for (const Cell cell : side) possible |= board.DigitsOf(cell);
      for (const Cell cell : side - board.open()) placed |= board.DigitsOf(cell);
      step.eliminations.Insert(board, other, layout.digits() - possible);

      // A digit placed on one side, and not yet on the other, must go there.
      for (const Cell cell : other - board.open()) placed -= board.DigitsOf(cell);
      for (const Digit digit : placed) {
        step.eliminations.Insert(board, layout.CommonPeers(other & board.PlacesOf(digit)), {digit});
      }
    }
    sink.Offer(step);
  }
}

NONET_INSTANTIATE_FINDER(FindLeftovers);

}  // namespace nonet
