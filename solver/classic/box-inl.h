// The rules of Sudoku for one box, in every lane of a vector at once. A lane is
// 16 bits wide, with a bit for each candidate digit.
//
// A triad is the three cells that a box shares with a row or a column, and its
// value is the union of their candidates. Boxes talk only through triads.

#if defined(NONET_SOLVER_CLASSIC_BOX_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_BOX_INL_H_
#undef NONET_SOLVER_CLASSIC_BOX_INL_H_
#else
#define NONET_SOLVER_CLASSIC_BOX_INL_H_
#endif

#include <array>
#include <cstdint>

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr uint16_t kAllDigits = 0x1FF;

template <typename V>
using Box = std::array<V, 9>;  // in reading order

template <typename V>
using Triads = std::array<V, 3>;

// The cell at position `i` of a box. Boxes count in reading order.
constexpr int CellOfBox(int box, int i) { return (box / 3 * 3 + i / 3) * 9 + box % 3 * 3 + i % 3; }

template <typename V>
HWY_INLINE V Every(int value) {
  return hn::Set(hn::DFromV<V>(), static_cast<uint16_t>(value));
}

template <typename V>
HWY_INLINE auto IsZero(V value) {
  return hn::Eq(value, Every<V>(0));
}

template <typename V>
HWY_INLINE V WithoutLowestBit(V value) {
  return hn::And(value, hn::Sub(value, Every<V>(1)));
}

template <typename V>
HWY_INLINE V UnionOf(const Triads<V>& triads) {
  return hn::Or3(triads[0], triads[1], triads[2]);
}

template <typename V>
HWY_INLINE Triads<V> RowsOf(const Box<V>& cells) {
  return {hn::Or3(cells[0], cells[1], cells[2]), hn::Or3(cells[3], cells[4], cells[5]),
          hn::Or3(cells[6], cells[7], cells[8])};
}

template <typename V>
HWY_INLINE Triads<V> ColumnsOf(const Box<V>& cells) {
  return {hn::Or3(cells[0], cells[3], cells[6]), hn::Or3(cells[1], cells[4], cells[7]),
          hn::Or3(cells[2], cells[5], cells[8])};
}

// The digits that each line of a box may hold, given the two other boxes on its
// lines: between them, those must hold the digit in the two other lines. This
// one rule gives pointing, claiming and the effect of every placed digit, and
// turns a hidden single in a line into one in a box.
template <typename V>
HWY_INLINE Triads<V> AllowedBy(const Triads<V>& a, const Triads<V>& b) {
  return {hn::OrAnd(hn::And(a[1], b[2]), a[2], b[1]), hn::OrAnd(hn::And(a[2], b[0]), a[0], b[2]),
          hn::OrAnd(hn::And(a[0], b[1]), a[1], b[0])};
}

template <typename V>
HWY_INLINE void KeepOnly(const Triads<V>& rows, const Triads<V>& columns, Box<V>& cells) {
  HWY_UNROLL(9)
  for (int i = 0; i < 9; ++i) cells[i] = hn::And(hn::And(cells[i], rows[i / 3]), columns[i % 3]);
}

// The digits of a box's one-candidate cells.
template <typename V>
struct Placed {
  V digits;
  V repeated;  // not zero where two such cells agree
};

// Strikes placed digits from the rest of the box.
template <typename V>
HWY_INLINE Placed<V> ApplyNakedSingles(Box<V>& cells) {
  Box<V> singles;
  V placed = Every<V>(0);
  V sum = placed;
  HWY_UNROLL(9)
  for (int i = 0; i < 9; ++i) {
    singles[i] = hn::IfThenElseZero(IsZero(WithoutLowestBit(cells[i])), cells[i]);
    placed = hn::Or(placed, singles[i]);
    sum = hn::Add(sum, singles[i]);
  }
  HWY_UNROLL(9)
  for (int i = 0; i < 9; ++i) cells[i] = hn::Or(singles[i], hn::AndNot(placed, cells[i]));
  // The sum of sets equals their union only if no digit is in two of them.
  return {.digits = placed, .repeated = hn::Xor(placed, sum)};
}

// Gives each digit with one place in the box that cell.
template <typename V>
HWY_INLINE void ApplyHiddenSingles(Box<V>& cells) {
  V once = cells[0];
  V twice = Every<V>(0);
  HWY_UNROLL(4)
  for (int i = 1; i < 9; i += 2) {
    const V either = hn::Or(cells[i], cells[i + 1]);
    twice = hn::OrAnd(hn::OrAnd(twice, cells[i], cells[i + 1]), once, either);
    once = hn::Or(once, either);
  }
  HWY_UNROLL(9)
  for (int i = 0; i < 9; ++i) {
    const V hidden = hn::AndNot(twice, cells[i]);
    cells[i] = hn::IfThenElse(IsZero(hidden), cells[i], hidden);
  }
}

// Not zero where a box has an empty cell, or a digit with no place or with two.
template <typename V>
HWY_INLINE V FaultsOf(const Box<V>& cells, const Placed<V>& placed) {
  V smallest = cells[0];
  HWY_UNROLL(8)
  for (int i = 1; i < 9; ++i) smallest = hn::Min(smallest, cells[i]);
  const V has_empty_cell = hn::SaturatedSub(Every<V>(1), smallest);
  const V missing = hn::Xor(UnionOf(RowsOf(cells)), Every<V>(kAllDigits));
  return hn::Or3(has_empty_cell, missing, placed.repeated);
}

// It falls with every elimination, to `kAllDigits` in a solved box.
template <typename V>
HWY_INLINE V SumOf(const Box<V>& cells) {
  V sum = cells[0];
  HWY_UNROLL(8)
  for (int i = 1; i < 9; ++i) sum = hn::Add(sum, cells[i]);
  return sum;
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_BOX_INL_H_
