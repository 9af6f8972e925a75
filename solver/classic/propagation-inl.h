// Constraint propagation in every lane at once, a box at a time.
//
// A triad is the three cells that a box shares with a row or a column, and its
// value is the union of their candidates. Boxes talk only through triads.

#if defined(NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#undef NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#else
#define NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#endif

#include <array>

#include "hwy/highway.h"
#include "solver/classic/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

// What a round of propagation left in each lane. A lane in none of the sets has
// stalled, and needs a guess.
struct Standing {
  LaneSet dead;
  LaneSet solved;
  LaneSet advancing;
};

class Propagation {
 public:
  LaneCells& cells() { return cells_; }

  // A fixed number of passes keeps the lanes in step. It also makes each search
  // independent of its neighbours, and so of the vector width.
  Standing RunRound() {
    HWY_UNROLL(9)
    for (int box = 0; box < 9; ++box) SaveTriads(box, LoadBox(box));
    for (int pass = 1; pass < kPasses; ++pass) Pass</*kIsLast=*/false>();
    return Pass</*kIsLast=*/true>();
  }

 private:
  static constexpr int kPasses = 3;

  // A lane that still placed digits in this many boxes gets another round
  // before it guesses. With fewer, an early guess costs less than waiting.
  static constexpr int kBusyBoxes = 2;

  using Box = std::array<Vec, 9>;
  using Triads = std::array<PerLane, 3>;

  struct Tally {
    Vec digits_everywhere;
    Vec smallest_cell;
    Vec placed_twice;
    Vec unsettled;
    Vec idle_boxes;
  };

  template <bool kIsLast>
  HWY_NOINLINE Standing Pass() {
    const Vec all = hn::Set(kTag, kAllDigits);
    const Vec none = hn::Zero(kTag);
    Tally tally = {.digits_everywhere = all,
                   .smallest_cell = all,
                   .placed_twice = none,
                   .unsettled = none,
                   .idle_boxes = none};
    // Each box sees the eliminations of the boxes before it.
    HWY_UNROLL(9)
    for (int box = 0; box < 9; ++box) UpdateBox<kIsLast>(box, tally);
    if constexpr (!kIsLast) return {};

    const Vec faults = hn::Or(hn::Xor(tally.digits_everywhere, all), tally.placed_twice);
    const LaneSet dead = LanesWhere(hn::Or(hn::Not(IsZero(faults)), IsZero(tally.smallest_cell)));
    const LaneSet full = LanesWhere(IsZero(tally.unsettled));
    const LaneSet busy = LanesWhere(hn::Le(tally.idle_boxes, hn::Set(kTag, 9 - kBusyBoxes)));
    return {.dead = dead, .solved = full - dead, .advancing = busy - full - dead};
  }

  // A contradiction never heals, so only the last pass has to look for one.
  template <bool kIsLast>
  HWY_INLINE void UpdateBox(int box, Tally& tally) {
    Box cells = LoadBox(box);
    ApplyNeighbours(box, cells);
    Vec placed_twice;
    const Vec placed = ApplyNakedSingles(cells, placed_twice);
    ApplyHiddenSingles(cells);
    const Vec digits = SaveTriads(box, cells);
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) cells_[CellOfBox(box, i / 3, i % 3)].Store(cells[i]);

    if constexpr (kIsLast) {
      Vec sum = cells[0];
      Vec smallest = cells[0];
      HWY_UNROLL(8)
      for (int i = 1; i < 9; ++i) {
        sum = hn::Add(sum, cells[i]);
        smallest = hn::Min(smallest, cells[i]);
      }
      tally.digits_everywhere = hn::And(tally.digits_everywhere, digits);
      tally.smallest_cell = hn::Min(tally.smallest_cell, smallest);
      tally.placed_twice = hn::Or(tally.placed_twice, placed_twice);
      // The sum of sets equals their union only if no digit is in two of them.
      tally.unsettled = hn::Or(tally.unsettled, hn::Xor(sum, digits));
      const Mask is_idle = hn::Eq(placed, placed_[box].Load());
      tally.idle_boxes = hn::Sub(tally.idle_boxes, hn::VecFromMask(kTag, is_idle));
    } else {
      placed_[box].Store(placed);
    }
  }

  // The digits that line `i` of a box may hold, given the two other boxes on
  // its lines: between them, those must hold the digit in the two other lines.
  // This one rule gives pointing, claiming and the effect of every placed
  // digit, and turns a hidden single in a line into one in a box.
  static HWY_INLINE Vec Allowed(const Triads& a, const Triads& b, int i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    return hn::OrAnd(hn::And(a[j].Load(), b[k].Load()), a[k].Load(), b[j].Load());
  }

  HWY_INLINE void ApplyNeighbours(int box, Box& cells) const {
    const int band = box / 3 * 3;
    HWY_UNROLL(3)
    for (int i = 0; i < 3; ++i) {
      const Vec row = Allowed(rows_[band + (box + 1) % 3], rows_[band + (box + 2) % 3], i);
      const Vec column = Allowed(columns_[(box + 3) % 9], columns_[(box + 6) % 9], i);
      HWY_UNROLL(3)
      for (int j = 0; j < 3; ++j) {
        cells[3 * i + j] = hn::And(cells[3 * i + j], row);
        cells[3 * j + i] = hn::And(cells[3 * j + i], column);
      }
    }
  }

  // Strikes the digits of one-candidate cells from the rest of the box, and
  // returns them. `placed_twice` is not zero where two such cells agree.
  static HWY_INLINE Vec ApplyNakedSingles(Box& cells, Vec& placed_twice) {
    Box singles;
    Vec placed = hn::Zero(kTag);
    Vec sum = hn::Zero(kTag);
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) {
      singles[i] = hn::IfThenElseZero(IsZero(WithoutLowestBit(cells[i])), cells[i]);
      placed = hn::Or(placed, singles[i]);
      sum = hn::Add(sum, singles[i]);
    }
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) cells[i] = hn::Or(singles[i], hn::AndNot(placed, cells[i]));
    placed_twice = hn::Xor(placed, sum);
    return placed;
  }

  // Gives each digit with one place in the box that cell.
  static HWY_INLINE void ApplyHiddenSingles(Box& cells) {
    Vec once = cells[0];
    Vec twice = hn::Zero(kTag);
    HWY_UNROLL(4)
    for (int i = 1; i < 9; i += 2) {
      const Vec either = hn::Or(cells[i], cells[i + 1]);
      twice = hn::OrAnd(hn::OrAnd(twice, cells[i], cells[i + 1]), once, either);
      once = hn::Or(once, either);
    }
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) {
      const Vec hidden = hn::AndNot(twice, cells[i]);
      cells[i] = hn::IfThenElse(IsZero(hidden), cells[i], hidden);
    }
  }

  HWY_INLINE Box LoadBox(int box) const {
    Box cells;
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) cells[i] = cells_[CellOfBox(box, i / 3, i % 3)].Load();
    return cells;
  }

  // Returns the union of the box's cells.
  HWY_INLINE Vec SaveTriads(int box, const Box& cells) {
    std::array<Vec, 3> rows;
    HWY_UNROLL(3)
    for (int i = 0; i < 3; ++i) {
      const int first = 3 * i;
      rows[i] = hn::Or3(cells[first], cells[first + 1], cells[first + 2]);
      rows_[box][i].Store(rows[i]);
      columns_[box][i].Store(hn::Or3(cells[i], cells[i + 3], cells[i + 6]));
    }
    return hn::Or3(rows[0], rows[1], rows[2]);
  }

  LaneCells cells_;
  std::array<Triads, 9> rows_;
  std::array<Triads, 9> columns_;
  std::array<PerLane, 9> placed_;  // each box's digits, as of the pass before
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
