// A set of the cells of a classic grid, in one vector, so that a rule applies to all houses at
// once.

#ifndef NONET_GRADER_CLASSIC_BANDS_H_
#define NONET_GRADER_CLASSIC_BANDS_H_

#include <array>
#include <bit>
#include <cstdint>

#include "solver/model/types.h"

namespace nonet {

// The 27 cells of each band are the bits of one lane, in reading order. The fourth lane is empty.
using Bands = uint32_t __attribute__((vector_size(16)));

inline constexpr int kBandCells = 27;
inline constexpr uint32_t kWholeBand = (1U << kBandCells) - 1;

inline bool IsEmpty(Bands cells) {
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(cells);
  return (halves[0] | halves[1]) == 0;
}

inline int CountOf(Bands cells) {
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(cells);
  return std::popcount(halves[0]) + std::popcount(halves[1]);
}

inline Bands BandsOf(Cell cell) {
  static constexpr auto kAlone = [] {
    std::array<std::array<uint32_t, 4>, kClassicCells> all{};
    for (int i = 0; i < kClassicCells; ++i) all[i][i / kBandCells] = 1U << i % kBandCells;
    return all;
  }();
  return std::bit_cast<Bands>(kAlone[cell.index()]);
}

template <typename Visit>
void ForEachCellOf(Bands cells, Visit visit) {
  for (uint64_t rest = cells[0] | uint64_t{cells[1]} << kBandCells; rest != 0; rest &= rest - 1)
    visit(Cell(std::countr_zero(rest)));
  for (uint32_t rest = cells[2]; rest != 0; rest &= rest - 1)
    visit(Cell(2 * kBandCells + std::countr_zero(rest)));
}

// A cell's place is four coordinates from 0 to 2. Each value here is the distance between bits.
enum class Axis : uint8_t { kColumn = 1, kStack = 3, kRow = 9, kBand = kBandCells };

// The cells that have a member `kSteps` further along the axis, going round at its end.
template <Axis kAxis, int kSteps>
Bands Ahead(Bands cells) {
  if constexpr (kAxis == Axis::kBand) {
    return __builtin_shufflevector(cells, cells, kSteps, (1 + kSteps) % 3, (2 + kSteps) % 3, 3);
  } else {
    constexpr int kStride = static_cast<int>(kAxis);
    constexpr uint32_t kNotGoingRound = [] {
      uint32_t bits = 0;
      for (int i = 0; i < kBandCells; ++i) bits |= (i / kStride % 3 + kSteps < 3 ? 1U : 0U) << i;
      return bits;
    }();
    return (cells >> kSteps * kStride & kNotGoingRound) |
           (cells << (3 - kSteps) * kStride & (kWholeBand - kNotGoingRound));
  }
}

// The cells that differ from a member in just this coordinate.
template <Axis kAxis>
Bands Beside(Bands cells) {
  return Ahead<kAxis, 1>(cells) | Ahead<kAxis, 2>(cells);
}

// The cells that have a member elsewhere in their box, their row and their column.
struct Sight {
  explicit Sight(Bands cells) {
    const Bands across = Beside<Axis::kColumn>(cells);
    const Bands down = Beside<Axis::kRow>(cells);
    box = across | Beside<Axis::kRow>(cells | across);
    row = across | Beside<Axis::kStack>(cells | across);
    column = down | Beside<Axis::kBand>(cells | down);
  }

  Bands in_any() const { return box | row | column; }
  Bands in_all() const { return box & row & column; }

  Bands box;
  Bands row;
  Bands column;
};

}  // namespace nonet

#endif  // NONET_GRADER_CLASSIC_BANDS_H_
