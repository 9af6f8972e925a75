#include "grader/techniques/hint_only/sue_de_coq.h"

#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/techniques/rated/tight_sets.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity>
struct Wing {
  CellSet<kCapacity> cells;
  DigitSet digits;
};

// Those that bring more cells than new digits.
template <Capacity kCapacity>
std::vector<Wing<kCapacity>> WingsIn(const Board<kCapacity>& board, HouseId house,
                                     const CellSet<kCapacity>& core) {
  const int most_cells = board.layout().size() <= kClassicSize ? 5 : 3;
  const DigitSet core_digits = board.CandidatesIn(core);
  std::vector<Wing<kCapacity>> wings;
  ForEachSubset(board.OpenIn(house) - core, most_cells, [&](const CellSet<kCapacity>& cells) {
    const DigitSet digits = board.CandidatesIn(cells);
    if ((digits - core_digits).size() < cells.size()) wings.push_back({cells, digits});
  });
  return wings;
}

template <Capacity kCapacity>
void TryCore(const Board<kCapacity>& board, const CellSet<kCapacity>& core, HouseId line,
             HouseId region, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const DigitSet digits = board.CandidatesIn(core);
  if (!core.has_several() || digits.size() < core.size() + 2 || meter.exhausted()) return;
  const std::vector<Wing<kCapacity>> region_wings = WingsIn(board, region, core);
  for (const Wing<kCapacity>& a : WingsIn(board, line, core)) {
    meter.Spend(region_wings.size());
    for (const Wing<kCapacity>& b : region_wings) {
      const DigitSet twice = a.digits & b.digits;
      const CellSet<kCapacity> cells = core | a.cells | b.cells;
      const DigitSet all = digits | a.digits | b.digits;
      if (a.cells.Intersects(b.cells) || twice.Intersects(digits) ||
          all.size() + twice.size() != cells.size())
        continue;
      const CellSet<kCapacity> parts[] = {core, a.cells, b.cells};
      Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_SUE_DE_COQ},
                              .cells = cells,
                              .digits = all,
                              .houses = {line, region},
                              .parts = parts};
      step.eliminations.Insert(board, board.OpenIn(line) - core - a.cells,
                               (digits - b.digits) | a.digits);
      step.eliminations.Insert(board, board.OpenIn(region) - core - b.cells,
                               (digits - a.digits) | b.digits);
      sink.Offer(step);
    }
  }
}

}  // namespace

template <Capacity kCapacity>
void FindSueDeCoqs(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  for (const HouseId region : layout.HousesOfKind(HouseKind::kRegion)) {
    for (const HouseId line :
         layout.HousesOfKind(HouseKind::kRow) | layout.HousesOfKind(HouseKind::kColumn)) {
      ForEachSubset(
          board.OpenIn(region) & board.OpenIn(line), 3,
          [&](const CellSet<kCapacity>& core) { TryCore(board, core, line, region, meter, sink); });
    }
  }
}

NONET_INSTANTIATE_FINDER(FindSueDeCoqs);

}  // namespace nonet
