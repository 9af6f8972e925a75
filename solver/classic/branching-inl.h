// Chooses where each lane guesses.

#if defined(NONET_SOLVER_CLASSIC_BRANCHING_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_BRANCHING_INL_H_
#undef NONET_SOLVER_CLASSIC_BRANCHING_INL_H_
#else
#define NONET_SOLVER_CLASSIC_BRANCHING_INL_H_
#endif

#include <array>
#include <bit>
#include <cstdint>

#include "hwy/highway.h"
#include "solver/board/types.h"
#include "solver/classic/lanes-inl.h"
#include "solver/search/engine.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

// The best guess is in the two-candidate cell with the most open peers, since
// either digit there sets off the most eliminations.
class Branching {
 public:
  HWY_NOINLINE void Rank(const LaneCells& cells) {
    // Counts are negative, because a true mask is -1.
    LaneCells is_pair;
    std::array<std::array<Vec, 3>, 9> in_row;  // solved cells of each triad, by box
    std::array<std::array<Vec, 3>, 9> in_column;
    for (int box = 0; box < 9; ++box) {
      std::array<Vec, 9> solved;
      HWY_UNROLL(9)
      for (int i = 0; i < 9; ++i) {
        const int cell = CellOfBox(box, i / 3, i % 3);
        const Vec rest = WithoutLowestBit(cells[cell].Load());
        solved[i] = hn::VecFromMask(kTag, IsZero(rest));
        is_pair[cell].Store(
            hn::AndNot(solved[i], hn::VecFromMask(kTag, IsZero(WithoutLowestBit(rest)))));
      }
      HWY_UNROLL(3)
      for (int i = 0; i < 3; ++i) {
        const int row = 3 * i;
        in_row[box][i] = Sum(solved[row], solved[row + 1], solved[row + 2]);
        in_column[box][i] = Sum(solved[i], solved[i + 3], solved[i + 6]);
      }
    }

    // A key holds the score above the cell, so the highest key names the best cell.
    Vec best = hn::Zero(kTag);
    HWY_UNROLL(9)
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3 * 3;
      const Vec in_box = Sum(in_row[box][0], in_row[box][1], in_row[box][2]);
      std::array<Vec, 3> row_part;
      std::array<Vec, 3> column_part;
      HWY_UNROLL(3)
      for (int i = 0; i < 3; ++i) {
        const Vec across =
            Sum(in_box, in_row[band + (box + 1) % 3][i], in_row[band + (box + 2) % 3][i]);
        const Vec down = hn::Add(in_column[(box + 3) % 9][i], in_column[(box + 6) % 9][i]);
        row_part[i] = hn::Add(hn::ShiftLeft<kCellBits>(across),
                              hn::Set(kTag, (kPeersAndSelf << kCellBits) + CellOfBox(box, i, 0)));
        column_part[i] = hn::Add(hn::ShiftLeft<kCellBits>(down), hn::Set(kTag, i));
      }
      Vec best_in_box = hn::Zero(kTag);
      HWY_UNROLL(9)
      for (int i = 0; i < 9; ++i) {
        const Vec key = hn::Add(row_part[i / 3], column_part[i % 3]);
        const Vec eligible = is_pair[CellOfBox(box, i / 3, i % 3)].Load();
        best_in_box = hn::Max(best_in_box, hn::And(key, eligible));
      }
      best = hn::Max(best, best_in_box);
    }
    keys_.Store(best);
  }

  // The cell for a lane that was ranked as `frame`, which must have an open cell.
  int CellFor(Slot lane, const Frame& frame) const {
    const int key = keys_[lane];
    return key != 0 ? key & ((1 << kCellBits) - 1) : CellWithFewestCandidates(frame);
  }

 private:
  static constexpr int kCellBits = 7;
  static constexpr int kPeersAndSelf = 21;

  static HWY_INLINE Vec Sum(Vec a, Vec b, Vec c) { return hn::Add(hn::Add(a, b), c); }

  static int CellWithFewestCandidates(const Frame& frame) {
    int best = 0;
    int fewest = kClassicSize + 1;
    for (int cell = 0; cell < kClassicCells && fewest > 3; ++cell) {
      const int count = std::popcount(frame.cells[cell]);
      if (count > 1 && count < fewest) {
        best = cell;
        fewest = count;
      }
    }
    return best;
  }

  PerLane keys_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_BRANCHING_INL_H_
