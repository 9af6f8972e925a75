#include "generator/grids/classic_grid.h"

#include <array>

#include "generator/grids/random.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Backtracking in reading order usually ends within 200 steps. Starting afresh
// is cheaper than finishing the rare attempt that does not.
constexpr int kStepsPerAttempt = 400;

class Attempt {
 public:
  explicit Attempt(Grid& grid) : grid_(grid) {}

  bool Fill(Random& random) {
    std::array<DigitSet, kClassicCells> untried;
    int cell = 0;
    untried[0] = DigitSet::Below(kClassicSize);
    for (int step = 0; step < kStepsPerAttempt; ++step) {
      while (untried[cell].empty()) Toggle(--cell);
      const Digit digit = random.Pick(untried[cell]);
      untried[cell].Erase(digit);
      grid_.Set(Cell(cell), digit);
      Toggle(cell);
      if (++cell == kClassicCells) return true;
      untried[cell] =
          DigitSet::Below(kClassicSize) -
          DigitSet::FromBits(rows_[cell / 9] | columns_[cell % 9] | boxes_[BoxOf(cell)]);
    }
    return false;
  }

 private:
  static constexpr int BoxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

  // Marks the cell's digit as used in its houses, or as free again.
  void Toggle(int cell) {
    const unsigned bit = 1U << grid_.DigitAt(Cell(cell)).index();
    rows_[cell / 9] ^= bit;
    columns_[cell % 9] ^= bit;
    boxes_[BoxOf(cell)] ^= bit;
  }

  Grid& grid_;
  std::array<unsigned, kClassicSize> rows_{};
  std::array<unsigned, kClassicSize> columns_{};
  std::array<unsigned, kClassicSize> boxes_{};
};

}  // namespace

Grid RandomClassicGrid(Random& random) {
  Grid grid;
  while (!Attempt(grid).Fill(random)) {
  }
  return grid;
}

}  // namespace nonet
