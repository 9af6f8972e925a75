#include "grader/classic/direct_subsets.h"

#include <cstdint>
#include <utility>

#include "grader/classic/bands.h"
#include "grader/classic/classic_board.h"
#include "grader/techniques/rated/tight_sets.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

constexpr uint32_t kFirstRow = 0777;
constexpr uint32_t kFirstBox = 0007'007'007;
constexpr uint32_t kFirstOfEachTriad = 0111'111'111;

// Calls `visit(house, spots)` for all 27. A column is given the shape of a box, with a spot across
// for each band.
template <typename Visit>
void ForEachHouseOf(Bands cells, Visit visit) {
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i) {
    const Bands column = cells >> i & kFirstOfEachTriad;
    const uint32_t columns = column[0] | column[1] << 1 | column[2] << 2;
#pragma GCC unroll 3
    for (int j = 0; j < 3; ++j) {
      visit(3 * j + i, cells[j] & kFirstRow << 9 * i);
      visit(9 + 3 * j + i, cells[j] & kFirstBox << 3 * i);
      visit(18 + 3 * j + i, columns & kFirstBox << 3 * j);
    }
  }
}

Cell CellAtSpot(int house, int spot) {
  return Cell(house < 18 ? house % 9 / 3 * kBandCells + spot
                         : spot % 3 * kBandCells + spot / 9 * 9 + house - 18);
}

}  // namespace

void DirectSubsets::Update(const ClassicBoard& board) {
  Bands changed = {};
  for (const Digit digit : ClassicDigits()) {
    const Bands difference =
        std::exchange(places_[digit], board.places[digit]) ^ board.places[digit];
    if (IsEmpty(difference)) continue;
    changed |= difference;
    ForEachHouseOf(places_[digit], [&](int house, uint32_t spots) {
      spots_[digit][House(house)] = Spots::FromBits(spots);
    });
  }
  BitSet<House, kHouses> houses;
  ForEachHouseOf(changed,
                 [&](int house, uint32_t spots) { houses.InsertIf(spots != 0, House(house)); });
  for (auto& unsearched : unsearched_) unsearched |= houses;
}

BandsByDigit DirectSubsets::SinglesLeftBy(int count) {
  BandsByDigit singles = {};
  for (const House house : std::exchange(unsearched_[count - 2], {})) {
    const auto spots_of = [&](Digit digit) { return spots_[digit][house]; };
    DigitSet few;
    Coverage<Spots> by_few;
    for (const Digit digit : ClassicDigits()) {
      const bool has_few = spots_of(digit).size() <= count;
      by_few.Add(has_few ? spots_of(digit) : Spots());
      few.InsertIf(has_few && !spots_of(digit).empty(), digit);
    }
    // A subset's digits share all its cells, or in a triple all but one.
    for (const Digit digit : ClassicDigits())
      few -= (spots_of(digit) - by_few.twice).size() > count - 2 ? DigitSet{digit} : DigitSet();
    if (few.size() < count) continue;
    ForEachCompletion(few, count, Spots(), count, spots_of, [&](DigitSet /*digits*/, Spots taken) {
      for (const Digit digit : ClassicDigits()) {
        const Spots left = spots_of(digit) - taken;
        if (!left.has_one()) continue;
        singles[digit] |= BandsOf(CellAtSpot(house.index(), left.first().index()));
        unsearched_[count - 2].Insert(house);
      }
    });
  }
  return singles;
}

}  // namespace nonet
