#include "grader/techniques/hint_only/complex_fish.h"

#include <algorithm>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Supposes each place true in turn, which rules out its peers, and looks for a fish that starves.
template <Capacity kCapacity>
class ComplexFishSearch {
 public:
  using Cells = CellSet<kCapacity>;

  ComplexFishSearch(const Board<kCapacity>& board, v1::Technique technique, Digit digit,
                    WorkMeter& meter, StepSink<kCapacity>& sink)
      : board_(board),
        layout_(board.layout()),
        technique_(technique),
        digit_(digit),
        meter_(meter),
        sink_(sink) {}

  void Find() {
    const int largest = layout_.size() <= kClassicSize ? 4 : 2;
    Houses<kCapacity> needy;
    for (const HouseId house : layout_.houses())
      needy.InsertIf(board_.CountsIn(house).Any().Contains(digit_), house);
    Cells suspects;
    for (const Cell cell : board_.PlacesOf(digit_))
      suspects.InsertIf(!CanServeAll(needy, board_.PlacesOf(digit_), cell), cell);

    for (int size = 2; size <= largest; ++size) {
      for (const Cell victim : suspects) {
        if (struck_.Contains(victim) || meter_.exhausted()) continue;
        left_ = board_.PlacesOf(digit_).Without(victim) - layout_.PeersOf(victim);
        Houses<kCapacity> usable;
        for (const HouseId house : layout_.houses())
          usable.InsertIf(left_.Intersects(layout_.CellsOf(house)), house);
        ChooseBase(usable, {}, {}, size);
      }
    }
  }

 private:
  // Whether every house can get the digit, with one in `cell`. If so, no fish rules that out.
  bool CanServeAll(Houses<kCapacity> needy, Cells places, Cell cell) const {
    meter_.Spend(needy.size());
    needy -= layout_.HousesOf(cell);
    places -= layout_.PeersOf(cell);
    if (needy.empty() || meter_.exhausted()) return true;
    Cells fewest = layout_.cells();
    for (const HouseId house : needy)
      fewest = std::min(fewest, places & layout_.CellsOf(house),
                        [](const Cells& a, const Cells& b) { return a.size() < b.size(); });
    return std::ranges::any_of(fewest.Without(cell), [&](Cell next) {
      return CanServeAll(needy, places.Without(cell), next);
    });
  }

  bool Has(const Houses<kCapacity>& houses, HouseKind kind) const {
    return houses.Intersects(layout_.HousesOfKind(kind));
  }

  // Nothing, for a fish of rows against columns, which other techniques find.
  v1::Technique SpeciesOf(const Houses<kCapacity>& base, const Houses<kCapacity>& cover) const {
    for (const HouseKind kind : {HouseKind::kRow, HouseKind::kColumn}) {
      if (Has(base, Transposed(kind)) || Has(cover, kind)) continue;
      const bool is_plain = (layout_.HousesOfKind(kind) | layout_.HousesOfKind(Transposed(kind)))
                                .ContainsAll(base | cover);
      return is_plain ? v1::TECHNIQUE_UNSPECIFIED : v1::TECHNIQUE_FRANKEN_FISH;
    }
    return v1::TECHNIQUE_MUTANT_FISH;
  }

  // No place is in two base houses, or one digit could serve both.
  bool ChooseBase(Houses<kCapacity> usable, const Houses<kCapacity>& base, const Cells& places,
                  int more) {
    if (more == 0) return ChooseCover(base, {}, places);
    while (usable.size() >= more) {
      const HouseId house = usable.PopFirst();
      const Cells own = left_ & layout_.CellsOf(house);
      if (!own.Intersects(places) &&
          ChooseBase(usable, base | Houses<kCapacity>{house}, places | own, more - 1))
        return true;
    }
    return false;
  }

  bool ChooseCover(const Houses<kCapacity>& base, const Houses<kCapacity>& cover,
                   const Cells& uncovered) {
    meter_.Spend(1);
    if (uncovered.empty()) {
      if (SpeciesOf(base, cover) != technique_) return false;
      Offer(base, cover);
      return true;
    }
    if (cover.size() + 1 == base.size()) return false;
    return std::ranges::any_of(layout_.HousesOf(uncovered.first()) - base, [&](HouseId house) {
      return ChooseCover(base, cover | Houses<kCapacity>{house},
                         uncovered - layout_.CellsOf(house));
    });
  }

  void Offer(const Houses<kCapacity>& base, const Houses<kCapacity>& cover) {
    Cells places;
    for (const HouseId house : base) places |= board_.PlacesIn(house, digit_);
    std::vector<Cells> parts = {places - left_};
    for (const HouseId house : cover) parts.push_back(places & left_ & layout_.CellsOf(house));
    Step<kCapacity> step = {.method = {.technique = technique_},
                            .cells = places,
                            .digits = {digit_},
                            .houses = base,
                            .parts = parts};
    step.eliminations.Insert(board_, layout_.CommonPeers(parts.front()), {digit_});
    struck_ |= step.eliminations[digit_];
    sink_.Offer(step);
  }

  const Board<kCapacity>& board_;
  const Layout<kCapacity>& layout_;
  v1::Technique technique_;
  Digit digit_;
  WorkMeter& meter_;
  StepSink<kCapacity>& sink_;
  Cells left_;  // the places that do not see the one supposed
  Cells struck_;
};

}  // namespace

template <Capacity kCapacity>
void FindComplexFish(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                     StepSink<kCapacity>& sink) {
  for (const Digit digit : board.layout().digits())
    ComplexFishSearch(board, technique, digit, meter, sink).Find();
}

NONET_INSTANTIATE_FINDER(FindComplexFish);

}  // namespace nonet
