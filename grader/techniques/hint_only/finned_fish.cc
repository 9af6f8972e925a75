#include "grader/techniques/hint_only/finned_fish.h"

#include <algorithm>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/techniques/rated/tight_sets.h"
#include "proto/puzzle.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

constexpr int kMostFinLines = 3;

struct Species {
  v1::Technique technique;
  int lines;
  bool is_sashimi;
};

constexpr Species kSpecies[] = {
    {v1::TECHNIQUE_FINNED_X_WING, 2, false},    {v1::TECHNIQUE_SASHIMI_X_WING, 2, true},
    {v1::TECHNIQUE_FINNED_SWORDFISH, 3, false}, {v1::TECHNIQUE_SASHIMI_SWORDFISH, 3, true},
    {v1::TECHNIQUE_FINNED_JELLYFISH, 4, false}, {v1::TECHNIQUE_SASHIMI_JELLYFISH, 4, true}};

template <Capacity kCapacity>
class FinnedFishSearch {
 public:
  using Cells = CellSet<kCapacity>;

  FinnedFishSearch(const Board<kCapacity>& board, Species species, Digit digit, WorkMeter& meter,
                   StepSink<kCapacity>& sink)
      : board_(board),
        layout_(board.layout()),
        species_(species),
        digit_(digit),
        meter_(meter),
        sink_(sink) {}

  void Find(const Houses<kCapacity>& base_lines, const Houses<kCapacity>& cover_lines) {
    ArrayBy<HouseId, Houses<kCapacity>, kCapacity.houses> crossings;
    Houses<kCapacity> lines;
    for (const HouseId line : base_lines) {
      for (const Cell cell : board_.PlacesIn(line, digit_))
        crossings[line] |= layout_.HousesOf(cell) & cover_lines;
      if (crossings[line].has_several()) lines.Insert(line);
    }
    for (int fin_lines = 1; fin_lines <= kMostFinLines; ++fin_lines) {
      ForEachCompletion(
          lines, species_.lines, Houses<kCapacity>(), species_.lines + fin_lines,
          [&](HouseId line) { return crossings[line]; },
          [&](const Houses<kCapacity>& base, const Houses<kCapacity>& crossed) {
            TryBase(base, crossed, fin_lines);
          });
    }
  }

 private:
  Cells PlacesIn(const Houses<kCapacity>& lines) const {
    Cells places;
    for (const HouseId line : lines) places |= board_.PlacesIn(line, digit_);
    return places;
  }

  void TryBase(const Houses<kCapacity>& base, const Houses<kCapacity>& crossed, int fin_lines) {
    if (meter_.exhausted()) return;
    const Cells places = PlacesIn(base);
    ForEachSubset(crossed, fin_lines, [&](const Houses<kCapacity>& uncovered) {
      meter_.Spend(1);
      if (uncovered.size() != fin_lines) return;
      const Cells fins = places & PlacesIn(uncovered);
      const Cells victims = (PlacesIn(crossed - uncovered) - places) & layout_.CommonPeers(fins);
      if (victims.empty()) return;
      bool is_sashimi = false;
      for (const HouseId line : base)
        is_sashimi |= !(board_.PlacesIn(line, digit_) - fins).has_several();
      if (is_sashimi != species_.is_sashimi) return;
      Step<kCapacity> step = {.method = {.technique = species_.technique},
                              .cells = places,
                              .digits = {digit_},
                              .houses = base,
                              .parts = {&fins, 1}};
      step.eliminations[digit_] = victims;
      sink_.Offer(step);
    });
  }

  const Board<kCapacity>& board_;
  const Layout<kCapacity>& layout_;
  Species species_;
  Digit digit_;
  WorkMeter& meter_;
  StepSink<kCapacity>& sink_;
};

}  // namespace

template <Capacity kCapacity>
void FindFinnedFish(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                    StepSink<kCapacity>& sink) {
  const Species species = *std::ranges::find(kSpecies, technique, &Species::technique);
  for (const Digit digit : board.layout().digits()) {
    FinnedFishSearch search(board, species, digit, meter, sink);
    for (const Houses<kCapacity>& lines : board.layout().grids()) {
      const Houses<kCapacity> rows = lines & board.layout().HousesOfKind(HouseKind::kRow);
      search.Find(rows, lines - rows);
      search.Find(lines - rows, rows);
    }
  }
}

NONET_INSTANTIATE_FINDER(FindFinnedFish);

}  // namespace nonet
