// Constraint propagation in every lane at once, a box at a time.

#if defined(NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#undef NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#else
#define NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
#endif

#include <array>
#include <cstddef>

#include "hwy/highway.h"
#include "solver/classic/box-inl.h"
#include "solver/classic/guess-inl.h"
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

// Where a box lies, and the other boxes on its lines.
struct BoxSite {
  ptrdiff_t box;
  ptrdiff_t first_cell;
  std::array<ptrdiff_t, 2> across;
  std::array<ptrdiff_t, 2> down;
};

// Boxes on a diagonal share no line, so the processor can overlap their work. Loops over
// these stay rolled: unrolled, a round overflows the cache of decoded instructions.
inline constexpr std::array<BoxSite, 9> kBoxSites = [] {
  std::array<BoxSite, 9> sites{};
  for (int i = 0; const int box : {0, 4, 8, 1, 5, 6, 2, 3, 7}) {
    const int band = box / 3 * 3;
    sites[i++] = {.box = box,
                  .first_cell = CellOfBox(box, 0),
                  .across = {band + (box + 1) % 3, band + (box + 2) % 3},
                  .down = {(box + 3) % 9, (box + 6) % 9}};
  }
  return sites;
}();

class Propagation {
 public:
  // Two or four are no faster, and nor is leaving hidden singles out of some.
  static constexpr int kPasses = 3;

  LaneCells& cells() { return cells_; }

  // A fixed number of passes keeps the lanes in step. It also makes each search
  // independent of its neighbours, and so of the vector width.
  Standing RunRound() {
    for (const BoxSite& site : kBoxSites) {
      summaries_[site.box].SaveTriads(LoadBox(&cells_[site.first_cell]));
    }
    for (int pass = 1; pass < kPasses; ++pass) Pass</*kIsLast=*/false>();
    Pass</*kIsLast=*/true>();

    const LaneSet dead = LanesWhere(hn::Not(IsZero(UnionOf(RowsOf(faults_)))));
    const LaneSet full = LanesWhere(IsZero(UnionOf(RowsOf(unsettled_))));
    const Vec idle_boxes = hn::Sub(hn::Zero(kTag), SumOf(is_idle_));
    const LaneSet busy = LanesWhere(hn::Le(idle_boxes, hn::Set(kTag, 9 - kBusyBoxes)));
    return {.dead = dead, .solved = full - dead, .advancing = busy - full - dead};
  }

  HWY_NOINLINE PerLane HighestBids() const {
    std::array<Census<Vec>, 9> boxes;
    for (const BoxSite& site : kBoxSites) {
      TakeCensus(LoadBox(&cells_[site.first_cell]), boxes[site.box]);
    }
    Vec highest = hn::Zero(kTag);
    for (const auto& [box, first_cell, across, down] : kBoxSites) {
      const Vec bid = HighestBid(
          boxes[box], Sum(boxes[across[0]].solved_in_row, boxes[across[1]].solved_in_row),
          Sum(boxes[down[0]].solved_in_column, boxes[down[1]].solved_in_column),
          Every<Vec>(static_cast<int>(first_cell)));
      highest = hn::Max(highest, bid);
    }
    PerLane bids;
    bids.Store(highest);
    return bids;
  }

 private:
  // A lane that still placed digits in this many boxes gets another round
  // before it guesses. With fewer, an early guess costs less than waiting.
  static constexpr int kBusyBoxes = 3;

  // Its size is a power of two, which makes it cheap to index.
  struct alignas(8 * sizeof(Vec)) Summary {
    Triads<Vec> rows;
    Triads<Vec> columns;
    Vec placed;  // as of the pass before

    HWY_INLINE void SaveTriads(const Box<Vec>& cells) {
      rows = RowsOf(cells);
      columns = ColumnsOf(cells);
    }
  };

  // Each box sees the eliminations of the boxes before it.
  template <bool kIsLast>
  HWY_NOINLINE void Pass() {
    for (const BoxSite& site : kBoxSites) UpdateBox<kIsLast>(site);
  }

  // A contradiction never heals, so only the last pass has to look for one.
  template <bool kIsLast>
  HWY_INLINE void UpdateBox(const BoxSite& site) {
    PerLane* const corner = &cells_[site.first_cell];
    Summary& summary = summaries_[site.box];
    Box<Vec> cells = LoadBox(corner);
    KeepOnly(AllowedBy(summaries_[site.across[0]].rows, summaries_[site.across[1]].rows),
             AllowedBy(summaries_[site.down[0]].columns, summaries_[site.down[1]].columns), cells);
    const Placed<Vec> placed = ApplyNakedSingles(cells);
    ApplyHiddenSingles(cells);
    summary.SaveTriads(cells);
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) corner[CellOfBox(0, i)].Store(cells[i]);

    if constexpr (kIsLast) {
      faults_[site.box] = FaultsOf(cells, placed);
      unsettled_[site.box] = hn::Xor(SumOf(cells), hn::Set(kTag, kAllDigits));
      is_idle_[site.box] = hn::VecFromMask(kTag, hn::Eq(placed.digits, summary.placed));
    } else {
      summary.placed = placed.digits;
    }
  }

  static HWY_INLINE Box<Vec> LoadBox(const PerLane* corner) {
    Box<Vec> cells;
    HWY_UNROLL(9)
    for (int i = 0; i < 9; ++i) cells[i] = corner[CellOfBox(0, i)].Load();
    return cells;
  }

  LaneCells cells_;

  // By box.
  std::array<Summary, 9> summaries_;
  std::array<Vec, 9> faults_;
  std::array<Vec, 9> unsettled_;
  std::array<Vec, 9> is_idle_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_PROPAGATION_INL_H_
