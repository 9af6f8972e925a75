// The search for one puzzle alone, which has no others to fill the lanes with.
// It gives each box a lane instead, so nine vectors hold the whole grid and stay
// in registers:
//
//     lane        0     1     2    3    4     5     6    7    8     9     10   11-15
//     cells[0]   r1c1  r1c4  r1c7  -   r4c1  r4c4  r4c7  -   r7c1  r7c4  r7c7    -
//     cells[1]   r1c2  r1c5  r1c8  -   r4c2  r4c5  r4c8  -   r7c2  r7c5  r7c8    -
//       ...
//     cells[8]   r3c3  r3c6  r3c9  -   r6c3  r6c6  r6c9  -   r9c3  r9c6  r9c9    -

#if defined(NONET_SOLVER_CLASSIC_LONE_SEARCH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_LONE_SEARCH_INL_H_
#undef NONET_SOLVER_CLASSIC_LONE_SEARCH_INL_H_
#else
#define NONET_SOLVER_CLASSIC_LONE_SEARCH_INL_H_
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "absl/functional/function_ref.h"
#include "hwy/highway.h"
#include "solver/classic/box-inl.h"
#include "solver/classic/guess-inl.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

#if HWY_MAX_BYTES >= 32

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

class LoneSearch {
 public:
  static Answer Run(const Question& question, const Context& context,
                    absl::FunctionRef<void(const Grid&)> on_solution) {
    // A guess settles a cell, so there are never more positions than cells.
    std::array<Position, kClassicCells + 1> stack;
    stack[0] = StartOf(question);
    Answer answer;
    const auto end = [&](Ending ending) {
      answer.ending = ending;
      return answer;
    };
    uint64_t dead_ends = 0;
    for (int depth = 0; depth >= 0; --depth) {
      if (dead_ends % kDeadEndsBetweenChecks == 0 && context.ShouldStop()) {
        return end(Ending::kStopped);
      }
      Outcome outcome{};
      while ((outcome = Advance(stack[depth], stack[depth + 1], answer.passes)) ==
             Outcome::kGuessed) {
        ++answer.guesses;
        answer.depth = std::max(answer.depth, ++depth);
      }
      if (outcome == Outcome::kDead) {
        if (++dead_ends > question.budget) return end(Ending::kOutOfBudget);
        continue;
      }
      dead_ends = 0;
      if (++answer.solutions <= question.solutions_wanted) on_solution(GridOf(stack[depth]));
      if (answer.solutions >= question.limit) return end(Ending::kReachedLimit);
    }
    return end(Ending::kCountedAll);
  }

 private:
  using Tag = hn::FixedTag<uint16_t, 16>;
  using V = hn::Vec<Tag>;

  enum class Outcome : uint8_t { kDead, kSolved, kGuessed };

  static constexpr int kDeadEndsBetweenChecks = 1024;
  // While a pass changes this many boxes, another costs less than a guess.
  static constexpr int kBusyBoxes = 4;
  static constexpr int kWidth = 16;
  static constexpr uint64_t kBoxLanes = 0x777;

  static constexpr int LaneOf(int box) { return box / 3 * 4 + box % 3; }

  // The picture above, row after row.
  struct alignas(sizeof(V)) Position {
    uint16_t& operator[](int cell) { return lanes[PlaceOf(cell)]; }
    uint16_t operator[](int cell) const { return lanes[PlaceOf(cell)]; }

    HWY_INLINE Box<V> Load() const {
      Box<V> cells;
      HWY_UNROLL(9)
      for (int i = 0; i < 9; ++i) cells[i] = hn::Load(Tag(), &lanes[kWidth * i]);
      return cells;
    }
    HWY_INLINE void Store(const Box<V>& cells) {
      HWY_UNROLL(9)
      for (int i = 0; i < 9; ++i) hn::Store(cells[i], Tag(), &lanes[kWidth * i]);
    }

    std::array<uint16_t, 9 * kWidth> lanes;
  };

  static int PlaceOf(int cell) {
    static constexpr auto kPlaces = [] {
      std::array<uint8_t, kClassicCells> places{};
      for (int box = 0; box < 9; ++box) {
        for (int i = 0; i < 9; ++i) places[CellOfBox(box, i)] = kWidth * i + LaneOf(box);
      }
      return places;
    }();
    return kPlaces[cell];
  }

  static Position StartOf(const Question& question) {
    static constexpr uint16_t kDigitsOf[] = {kAllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    const uint8_t* const numbers = question.givens->numbers().data();
    Position position = {};
    HWY_UNROLL(81)
    for (int cell = 0; cell < kClassicCells; ++cell) position[cell] = kDigitsOf[numbers[cell]];
    if (const auto& struck = question.struck) {
      position[struck->cell.index()] &= ~(1 << struck->digit.index());
    }
    return position;
  }

  static Grid GridOf(const Position& solved) {
    Grid grid;
    uint8_t* const numbers = grid.numbers().data();
    HWY_UNROLL(81)
    for (int cell = 0; cell < kClassicCells; ++cell) numbers[cell] = std::bit_width(solved[cell]);
    return grid;
  }

  // Each lane gets the triads of the box so many steps to its right, wrapping round.
  template <int kSteps>
  static HWY_INLINE Triads<V> Right(const Triads<V>& triads) {
    const auto turn = [](V value) HWY_ATTR {
      return hn::Per4LaneBlockShuffle<3, (2 + kSteps) % 3, (1 + kSteps) % 3, kSteps>(value);
    };
    return {turn(triads[0]), turn(triads[1]), turn(triads[2])};
  }

  template <int kSteps>
  static HWY_INLINE Triads<V> Down(const Triads<V>& triads) {
    const auto turn = [](V value) HWY_ATTR {
      const auto bands = hn::BitCast(hn::Repartition<uint64_t, Tag>(), value);
      return hn::BitCast(
          Tag(), hn::Per4LaneBlockShuffle<3, (2 + kSteps) % 3, (1 + kSteps) % 3, kSteps>(bands));
    };
    return {turn(triads[0]), turn(triads[1]), turn(triads[2])};
  }

  static HWY_INLINE int CountBoxes(hn::Mask<Tag> mask) {
    return std::popcount(hn::BitsFromMask(Tag(), mask) & kBoxLanes);
  }

  static HWY_INLINE Placed<V> ApplyLinesAndNakedSingles(Box<V>& cells) {
    const Triads<V> rows = RowsOf(cells);
    const Triads<V> columns = ColumnsOf(cells);
    KeepOnly(AllowedBy(Right<1>(rows), Right<2>(rows)),
             AllowedBy(Down<1>(columns), Down<2>(columns)), cells);
    return ApplyNakedSingles(cells);
  }

  // Propagates while that pays. A guess puts a cell's lowest digit in `next`,
  // and leaves the others in `position`.
  static HWY_INLINE Outcome Advance(Position& position, Position& next, uint64_t& passes) {
    Box<V> cells = position.Load();
    while (true) {
      // Whether to go on is hard to predict, so only every third pass asks.
      passes += 3;
      ApplyLinesAndNakedSingles(cells);
      ApplyLinesAndNakedSingles(cells);
      const V before = SumOf(cells);
      const Placed<V> placed = ApplyLinesAndNakedSingles(cells);
      ApplyHiddenSingles(cells);
      if (CountBoxes(IsZero(FaultsOf(cells, placed))) < 9) return Outcome::kDead;
      const V sum = SumOf(cells);
      const int busy_boxes = CountBoxes(hn::Ne(before, sum));
      if (busy_boxes >= kBusyBoxes) continue;
      if (CountBoxes(hn::Eq(sum, Every<V>(kAllDigits))) < 9) break;
      // A full grid is a solution once a pass has found nothing to strike.
      if (busy_boxes > 0) continue;
      position.Store(cells);
      return Outcome::kSolved;
    }
    position.Store(cells);
    next.Store(cells);
    const int cell = CellToGuess(HighestBidOf(cells), [&](int i) { return position[i]; });
    const uint16_t digits = position[cell];
    position[cell] = digits & (digits - 1);
    next[cell] = digits & -digits;
    return Outcome::kGuessed;
  }

  static HWY_INLINE int HighestBidOf(const Box<V>& cells) {
    alignas(sizeof(V)) static constexpr uint16_t kFirstCells[kWidth] = {0,  3, 6,  0,  27, 30,
                                                                        33, 0, 54, 57, 60};
    Census<V> census;
    TakeCensus(cells, census);
    const V bids =
        HighestBid(census, Sum(Right<1>(census.solved_in_row), Right<2>(census.solved_in_row)),
                   Sum(Down<1>(census.solved_in_column), Down<2>(census.solved_in_column)),
                   hn::Load(Tag(), kFirstCells));
    return hn::ReduceMax(Tag(), bids);
  }
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // HWY_MAX_BYTES >= 32

#endif  // NONET_SOLVER_CLASSIC_LONE_SEARCH_INL_H_
