#include "generator/grids/classic_grid.h"

#include <array>
#include <cstdint>

#include "generator/grids/random.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Backtracking in reading order usually ends within 200 steps. Starting afresh
// is cheaper than finishing the rare attempt that does not.
constexpr int kStepsPerAttempt = 400;

// By set of digits. It picks what `Random::Pick` would, with no loop to mispredict.
constexpr auto kNthDigit = [] {
  std::array<std::array<uint8_t, kClassicSize>, 1 << kClassicSize> table{};
  for (uint32_t bits = 0; bits < table.size(); ++bits) {
    for (int n = 0; const Digit digit : DigitSet::FromBits(bits)) table[bits][n++] = digit.index();
  }
  return table;
}();

class Attempt {
 public:
  bool Fill(Random& random, Grid& grid) {
    std::array<int, kClassicCells> digits;
    std::array<DigitSet, kClassicCells> untried;
    int cell = 0;
    untried[0] = DigitSet::Below(kClassicSize);
    for (int step = 0; step < kStepsPerAttempt; ++step) {
      while (untried[cell].empty()) {
        --cell;
        Toggle(cell, Digit(digits[cell]));
      }
      const Digit digit(kNthDigit[untried[cell].bits()][random.Below(untried[cell].size())]);
      untried[cell].Erase(digit);
      digits[cell] = digit.index();
      Toggle(cell, digit);
      if (++cell == kClassicCells) {
        for (int i = 0; i < kClassicCells; ++i) grid.Set(Cell(i), Digit(digits[i]));
        return true;
      }
      const auto [row, column, box] = kHouses[cell];
      untried[cell] = DigitSet::Below(kClassicSize) -
                      DigitSet::FromBits(used_[row] | used_[column] | used_[box]);
    }
    return false;
  }

 private:
  static constexpr auto kHouses = [] {
    std::array<std::array<int, 3>, kClassicCells> houses{};
    for (int cell = 0; cell < kClassicCells; ++cell)
      houses[cell] = {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    return houses;
  }();

  // Marks the digit as used in the cell's houses, or as free again.
  void Toggle(int cell, Digit digit) {
    for (const int house : kHouses[cell]) used_[house] ^= 1U << digit.index();
  }

  std::array<unsigned, 3 * kClassicSize> used_{};
};

}  // namespace

Grid RandomClassicGrid(Random& random) {
  Grid grid;
  while (!Attempt().Fill(random, grid)) {
  }
  return grid;
}

}  // namespace nonet
