#include "generator/identity/refinement.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "generator/identity/structure.h"
#include "solver/model/types.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generator/identity/refinement.cc"
#include "hwy/foreach_target.h"  // IWYU pragma: keep
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<LineColour>;
using Colours = hn::Vec<Tag>;
using LineLanes = std::array<Colours, 2 * kMaxSize>;
constexpr size_t kLanes = hn::MaxLanes(Tag());

using ::nonet::Scramble;

HWY_INLINE Colours Every(uint64_t value) { return hn::Set(Tag(), value); }

HWY_INLINE Colours Scramble(Colours x) {
  x = (x ^ hn::ShiftRight<32>(x)) * Every(0x9E3779B97F4A7C15);
  return (x ^ hn::ShiftRight<29>(x)) + Every(1);
}

// Loops over a size that is known at compile time are unrolled. `kSize` is 0 for any other.
template <int kSize>
int SizeOf(const Structure& structure) {
  return kSize > 0 ? kSize : structure.size();
}

// `Colour` is one colour, or a vector of them.
template <typename Colour, int kSize>
class Spreader {
 public:
  using ByLine = std::array<Colour, 2 * kMaxSize>;

  explicit Spreader(const Structure& structure)
      : structure_(structure),
        cells_(structure.size() * structure.size()),
        groups_(structure.groups().size() + 1, Constant(0)) {}

  void Start(ByLine& lines) {
    // No cell has a colour yet, so the first time the groups gather nothing.
    for (size_t i = 0; const Structure::Group& group : structure_.groups())
      groups_[i++] = Constant(Scramble(Scramble(group.label)));
    std::ranges::fill(cells_, Constant(0));
    SpreadToCells(lines);
    Spread(lines);
  }

  // Colours pass from groups and lines to cells, and back. Sums ignore the order of their terms.
  void Spread(ByLine& lines) {
    const Colour* const cells = cells_.data();
    for (size_t index = 0; const Structure::Group& group : structure_.groups()) {
      const std::span<const Cell> members = structure_.CellsOf(group);
      Colour sum = Scramble(groups_[index]);
      if (kSize > 0 && group.count == kSize) {
        for (int i = 0; i < kSize; ++i) sum += cells[members[i].index()];
      } else {
        for (const Cell cell : members) sum += cells[cell.index()];
      }
      groups_[index++] = Scramble(sum);
    }
    SpreadToCells(lines);
  }

 private:
  static Colour Constant(uint64_t value) {
    if constexpr (std::is_same_v<Colour, LineColour>) {
      return value;
    } else {
      return Every(value);
    }
  }

  void SpreadToCells(ByLine& lines) {
    Colour* HWY_RESTRICT cell = cells_.data();
    const Colour* const HWY_RESTRICT groups = groups_.data();
    for (const auto [member, group] : structure_.further_groups())
      cell[member.index()] += groups[group];
    const int size = SizeOf<kSize>(structure_);
    std::array<Colour, kMaxSize> columns;
    std::array<Colour, kMaxSize> column_sums;
    for (int column = 0; column < size; ++column) {
      columns[column] = lines[size + column];
      column_sums[column] = Scramble(columns[column]);
    }
    const std::array<int, 2>* pair = structure_.first_groups().data();
    for (int row = 0; row < size; ++row) {
      const Colour of_row = lines[row];
      Colour row_sum = Scramble(of_row);
      for (int column = 0; column < size; ++column, ++cell, ++pair) {
        const Colour colour =
            Scramble(*cell + groups[(*pair)[0]] + groups[(*pair)[1]] + of_row + columns[column]);
        *cell = colour;
        row_sum += colour;
        column_sums[column] += colour;
      }
      lines[row] = Scramble(row_sum);
    }
    for (int column = 0; column < size; ++column)
      lines[size + column] = Scramble(column_sums[column]);
  }

  const Structure& structure_;
  std::vector<Colour> cells_;
  std::vector<Colour> groups_;  // and a last one without colour, which stands for none
};

template <int kSize>
Colours CountClasses(const Structure& structure, const LineLanes& lines) {
  const int size = SizeOf<kSize>(structure);
  Colours classes = Every(2 * size);
  for (int line = 1; line < 2 * size; ++line) {
    hn::Mask<Tag> is_repeat = lines[line] == lines[0];
    for (int other = 1; other < line; ++other)
      is_repeat = hn::Or(is_repeat, lines[line] == lines[other]);
    classes += hn::VecFromMask(Tag(), is_repeat);
  }
  return classes;
}

template <int kSize>
Colours FirstHouse(const Structure& structure, const LineLanes& lines) {
  const int size = SizeOf<kSize>(structure);
  std::array lowest = {lines[0], lines[size]};
  LineLanes ranks;
  for (int direction = 0; direction < 2; ++direction) {
    for (int line = direction * size; line < (direction + 1) * size; ++line) {
      lowest[direction] = hn::Min(lowest[direction], lines[line]);
      Colours rank = Every(0);
      for (int other = direction * size; other < (direction + 1) * size; ++other)
        rank -= hn::VecFromMask(Tag(), lines[other] < lines[line]);
      ranks[line] = rank;
    }
  }
  // The direction of the first line becomes the rows.
  for (int line = 0; line < 2 * size; ++line) {
    const int direction = line < size ? 0 : 1;
    ranks[line] = hn::IfThenElse(lowest[direction] < lowest[1 - direction],
                                 ranks[line] * Every(size), ranks[line]);
  }

  Colours least = Every(~uint64_t{0});
  for (const Structure::Group& house : structure.houses()) {
    Colours cells = Every(0);
    for (const Cell cell : structure.CellsOf(house)) {
      const int row = cell.index() / size;
      const Colours place = ranks[row] + ranks[size + cell.index() - size * row];
      cells |= hn::IfThenElseZero(place < Every(64), Every(1) << (place & Every(63)));
    }
    least = hn::Min(least, cells);
  }
  return least;
}

std::array<uint64_t, kLanes> Unpacked(Colours colours) {
  std::array<uint64_t, kLanes> lanes;
  hn::StoreU(colours, Tag(), lanes.data());
  return lanes;
}

template <int kSize>
void RefineLanes(const Structure& structure, Spreader<Colours, kSize>& spreader,
                 std::span<Refinement> batch) {
  const int size = SizeOf<kSize>(structure);
  HWY_ALIGN uint64_t by_lane[2 * kMaxSize][kLanes];
  for (size_t lane = 0; lane < kLanes; ++lane) {
    const LineColours& colours = batch[std::min(lane, batch.size() - 1)].lines;
    for (int line = 0; line < 2 * size; ++line) by_lane[line][lane] = colours[line];
  }
  LineLanes lines;
  for (int line = 0; line < 2 * size; ++line) lines[line] = hn::Load(Tag(), by_lane[line]);

  spreader.Start(lines);
  Colours classes = Every(0);
  for (auto is_open = classes == classes; !hn::AllFalse(Tag(), is_open);) {
    spreader.Spread(lines);
    for (int line = 0; line < 2 * size; ++line)
      hn::BlendedStore(lines[line], is_open, Tag(), by_lane[line]);
    const Colours before = std::exchange(
        classes, hn::IfThenElse(is_open, CountClasses<kSize>(structure, lines), classes));
    is_open = hn::And(classes > before, classes != Every(2 * size));
  }

  for (int line = 0; line < 2 * size; ++line) lines[line] = hn::Load(Tag(), by_lane[line]);
  const std::array class_counts = Unpacked(classes);
  const bool has_leaves = !hn::AllFalse(Tag(), classes == Every(2 * size));
  const std::array first_houses =
      Unpacked(has_leaves ? FirstHouse<kSize>(structure, lines) : Every(0));
  for (size_t lane = 0; Refinement& refinement : batch) {
    for (int line = 0; line < 2 * size; ++line) refinement.lines[line] = by_lane[line][lane];
    refinement.is_discrete = std::cmp_equal(class_counts[lane], 2 * size);
    refinement.first_house = first_houses[lane++];
  }
}

template <int kSize>
void RefineOfSize(const Structure& structure, std::span<Refinement> refinements) {
  Spreader<Colours, kSize> spreader(structure);
  for (size_t first = 0; first < refinements.size(); first += kLanes)
    RefineLanes(structure, spreader,
                refinements.subspan(first, std::min(kLanes, refinements.size() - first)));
}

void RefineAll(const Structure& structure, std::span<Refinement> refinements) {
  (structure.size() == kClassicSize ? RefineOfSize<kClassicSize> : RefineOfSize<0>)(structure,
                                                                                    refinements);
}

}  // namespace
}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

HWY_EXPORT(RefineAll);

Lines ByColour(const LineColours& lines, int size) {
  Lines order;
  for (int line = 0; line < 2 * size; ++line) order.push_back(line);
  std::ranges::sort(order, {}, [&](int line) { return lines[line]; });
  return order;
}

Lines Refine(const Structure& structure, LineColours& lines) {
  HWY_STATIC_NAMESPACE::Spreader<LineColour, 0> spreader(structure);
  spreader.Start(lines);
  for (int classes = 0;;) {
    spreader.Spread(lines);
    Lines order = ByColour(lines, structure.size());
    const int before = std::exchange(classes, 1);
    for (int i = 1; i < order.size(); ++i)
      classes += lines[order[i]] != lines[order[i - 1]] ? 1 : 0;
    if (classes == order.size() || classes <= before) return order;
  }
}

void RefineTogether(const Structure& structure, std::span<Refinement> refinements) {
  HWY_DYNAMIC_DISPATCH(RefineAll)(structure, refinements);
}

}  // namespace nonet
#endif  // HWY_ONCE
