#include "grader/techniques/rated/fish.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/techniques/rated/tight_sets.h"
#include "proto/puzzle.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// By count, from 2.
constexpr v1::Technique kFish[] = {v1::TECHNIQUE_X_WING, v1::TECHNIQUE_SWORDFISH,
                                   v1::TECHNIQUE_JELLYFISH};

template <Capacity kCapacity>
void FindFishOfDigit(const Board<kCapacity>& board, int count, Digit digit,
                     const Houses<kCapacity>& base_lines, const Houses<kCapacity>& cover_lines,
                     StepSink<kCapacity>& sink) {
  ArrayBy<HouseId, Houses<kCapacity>, kCapacity.houses> crossings;
  for (const Cell cell : board.PlacesOf(digit)) {
    const Houses<kCapacity>& houses = board.layout().HousesOf(cell);
    if (houses.Intersects(base_lines))
      crossings[(houses & base_lines).first()] |= houses & cover_lines;
  }
  ForEachTightSet(
      base_lines, count, [&](HouseId line) { return crossings[line]; },
      [&](const Houses<kCapacity>& base, const Houses<kCapacity>& cover) {
        Step<kCapacity> step = {
            .method = {.technique = kFish[count - 2]}, .digits = {digit}, .houses = base | cover};
        for (const HouseId line : base) step.cells |= board.PlacesIn(line, digit);
        for (const HouseId line : cover) {
          step.eliminations[digit] |= board.PlacesIn(line, digit) - step.cells;
        }
        sink.Offer(step);
      });
}

}  // namespace

template <Capacity kCapacity>
void FindFish(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  for (const Houses<kCapacity>& lines : layout.grids()) {
    const Houses<kCapacity> rows = lines & layout.HousesOfKind(HouseKind::kRow);
    for (const Digit digit : layout.digits()) {
      // With fewer lines open, the other lines make a smaller fish that says the same.
      int open_rows = 0;
      for (const HouseId row : rows) open_rows += board.CountsIn(row).Any().Contains(digit) ? 1 : 0;
      if (open_rows < 2 * count && !sink.wants_every_form()) continue;
      FindFishOfDigit(board, count, digit, rows, lines - rows, sink);
      FindFishOfDigit(board, count, digit, lines - rows, rows, sink);
    }
  }
}

NONET_INSTANTIATE_FINDER(FindFish);

}  // namespace nonet
