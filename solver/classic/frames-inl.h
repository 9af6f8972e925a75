// Moves searches between grids, frames and lanes.

#if defined(NONET_SOLVER_CLASSIC_FRAMES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_FRAMES_INL_H_
#undef NONET_SOLVER_CLASSIC_FRAMES_INL_H_
#else
#define NONET_SOLVER_CLASSIC_FRAMES_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "hwy/highway.h"
#include "solver/classic/lanes-inl.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

using LaneFrames = ArrayBy<Slot, Frame*, kLanes>;
using Square = std::array<Vec, kBlock>;

// Interleaves the `Unit`s of vectors that lie `distance` apart.
template <typename Unit>
HWY_INLINE Square Interleave(const Square& in, int distance) {
  const hn::Repartition<Unit, LaneTag> units;
  Square out;
  HWY_UNROLL(4)
  for (int pair = 0; pair < kBlock / 2; ++pair) {
    const int from = pair / distance * 2 * distance + pair % distance;
    const int to = 2 * pair;
    const auto a = hn::BitCast(units, in[from]);
    const auto b = hn::BitCast(units, in[from + distance]);
    out[to] = hn::BitCast(kTag, hn::InterleaveLower(units, a, b));
    out[to + 1] = hn::BitCast(kTag, hn::InterleaveUpper(units, a, b));
  }
  return out;
}

// Transposes the 8x8 matrix in each 128-bit block.
HWY_INLINE Square Transpose(const Square& in) {
  return Interleave<uint64_t>(Interleave<uint32_t>(Interleave<uint16_t>(in, 1), 2), 4);
}

// Block b of the vector is eight cells, from `cell` on, of frames[8 * b].
template <typename Tag>
HWY_INLINE hn::Vec<Tag> LoadBlocks(Tag tag, Frame* const* frames, int cell) {
  if constexpr (hn::MaxLanes(Tag()) == kBlock) {
    return hn::Load(tag, &frames[0]->cells[cell]);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, LoadBlocks(half, frames + hn::MaxLanes(half), cell),
                       LoadBlocks(half, frames, cell));
  }
}

template <typename Tag>
HWY_INLINE void StoreBlocks(Tag tag, hn::Vec<Tag> blocks, Frame* const* frames, int cell) {
  if constexpr (hn::MaxLanes(Tag()) == kBlock) {
    hn::Store(blocks, tag, &frames[0]->cells[cell]);
  } else {
    const hn::Half<Tag> half;
    StoreBlocks(half, hn::LowerHalf(half, blocks), frames, cell);
    StoreBlocks(half, hn::UpperHalf(half, blocks), frames + hn::MaxLanes(half), cell);
  }
}

HWY_INLINE void LanesToFrames(const LaneCells& cells, const LaneFrames& frames) {
  for (int cell = 0; cell < kPaddedCells; cell += kBlock) {
    Square square;
    HWY_UNROLL(8)
    for (int i = 0; i < kBlock; ++i) square[i] = cells[cell + i].Load();
    square = Transpose(square);
    HWY_UNROLL(8)
    for (int i = 0; i < kBlock; ++i) StoreBlocks(kTag, square[i], frames.data() + i, cell);
  }
}

HWY_INLINE void FramesToLanes(const LaneFrames& frames, LaneCells& cells) {
  for (int cell = 0; cell < kPaddedCells; cell += kBlock) {
    Square square;
    HWY_UNROLL(8)
    for (int i = 0; i < kBlock; ++i) square[i] = LoadBlocks(kTag, frames.data() + i, cell);
    square = Transpose(square);
    HWY_UNROLL(8)
    for (int i = 0; i < kBlock; ++i) cells[cell + i].Store(square[i]);
  }
}

// Vectors convert the first 80 cells, sixteen at a time.
inline constexpr int kLastCell = kClassicCells - 1;

HWY_INLINE void GridToFrame(const Grid& grid, Frame& frame) {
  alignas(16) static constexpr uint8_t kLowByte[16] = {0xFF, 1, 2, 4, 8, 16, 32, 64, 128, 0};
  alignas(16) static constexpr uint8_t kHighByte[16] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  const hn::Full128<uint8_t> bytes;
  const hn::Full128<uint16_t> words;
  const uint8_t* const numbers = grid.numbers().data();
  for (int cell = 0; cell < kLastCell; cell += 2 * kBlock) {
    const auto number = hn::LoadU(bytes, numbers + cell);
    const auto low = hn::TableLookupBytes(hn::Load(bytes, kLowByte), number);
    const auto high = hn::TableLookupBytes(hn::Load(bytes, kHighByte), number);
    hn::Store(hn::ZipLower(words, low, high), words, &frame.cells[cell]);
    hn::Store(hn::ZipUpper(words, low, high), words, &frame.cells[cell + kBlock]);
  }
  const int last = numbers[kLastCell];
  frame.cells[kLastCell] = kLowByte[last] | kHighByte[last] << 8;
}

// Every cell of the frame must have one candidate.
HWY_INLINE void FrameToGrid(const Frame& frame, Grid& grid) {
  // Multiplying by a de Bruijn sequence gives each bit its own top four bits.
  constexpr uint16_t kDeBruijn = 0x09AF;
  alignas(16) static constexpr std::array<uint8_t, 16> kNumbers = [] {
    std::array<uint8_t, 16> table{};
    for (int i = 0; i < kClassicSize; ++i) table[(kDeBruijn << i >> 12) & 15] = i + 1;
    return table;
  }();
  const hn::Full128<uint8_t> bytes;
  const hn::Full128<uint16_t> words;
  uint8_t* const numbers = grid.numbers().data();
  for (int cell = 0; cell < kLastCell; cell += 2 * kBlock) {
    const auto first = hn::Mul(hn::Load(words, &frame.cells[cell]), hn::Set(words, kDeBruijn));
    const auto second =
        hn::Mul(hn::Load(words, &frame.cells[cell + kBlock]), hn::Set(words, kDeBruijn));
    const auto hashes =
        hn::OrderedTruncate2To(bytes, hn::ShiftRight<12>(first), hn::ShiftRight<12>(second));
    hn::StoreU(hn::TableLookupBytes(hn::Load(bytes, kNumbers.data()), hashes), bytes,
               numbers + cell);
  }
  numbers[kLastCell] = kNumbers[(frame.cells[kLastCell] * kDeBruijn >> 12) & 15];
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_FRAMES_INL_H_
