#include "grader/techniques/fish.h"

#include <array>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/techniques/tight_sets.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// By count, from 2.
constexpr v1::Technique kFish[] = {v1::TECHNIQUE_X_WING, v1::TECHNIQUE_SWORDFISH,
                                   v1::TECHNIQUE_JELLYFISH};

template <int kCapacity>
void FindFishOfDigit(const Board<kCapacity>& board, int count, Digit digit, HouseKind base_kind,
                     StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const HouseSet& base_lines = layout.HousesOfKind(base_kind);
  const HouseSet& cover_lines = layout.HousesOfKind(Transposed(base_kind));

  std::array<HouseSet, kCapacity> crossings;
  const auto crossings_of = [&](HouseId line) -> HouseSet& {
    return crossings[line.index() - base_lines.first().index()];
  };
  for (const Cell cell : board.PlacesOf(digit)) {
    const HouseSet& houses = layout.HousesOf(cell);
    crossings_of((houses & base_lines).first()) |= houses & cover_lines;
  }
  ForEachTightSet(
      base_lines, count, [&](HouseId line) { return crossings_of(line); },
      [&](const HouseSet& base, const HouseSet& cover) {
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

template <int kCapacity>
void FindFish(const Board<kCapacity>& board, int count, StepSink<kCapacity>& sink) {
  for (const Digit digit : board.layout().digits()) {
    // With fewer lines open, the other lines make a smaller fish that says the same.
    int open_rows = 0;
    for (const HouseId row : board.layout().HousesOfKind(HouseKind::kRow)) {
      open_rows += board.CountsIn(row).Any().Contains(digit) ? 1 : 0;
    }
    if (open_rows < 2 * count && !sink.wants_every_form()) continue;
    FindFishOfDigit(board, count, digit, HouseKind::kRow, sink);
    FindFishOfDigit(board, count, digit, HouseKind::kColumn, sink);
  }
}

NONET_INSTANTIATE_FINDER(FindFish);

}  // namespace nonet
