// The grader's bit sets are as small as the board allows. Code that uses them
// is written once, as a template on the capacity: the largest size it can hold.

#ifndef NONET_GRADER_BOARD_CAPACITY_H_
#define NONET_GRADER_BOARD_CAPACITY_H_

#include <type_traits>

#include "solver/model/bit_set.h"
#include "solver/model/types.h"

// Expands `MACRO(capacity)` for each capacity, to instantiate a template.
#define NONET_FOR_EACH_CAPACITY(MACRO) MACRO(9) MACRO(16) MACRO(25)

// Instantiates a function template for each capacity.
// NOLINTBEGIN(bugprone-macro-parentheses): a declarator can have none.
#define NONET_INSTANTIATE_FINDER(Find)  \
  template decltype(Find<9>) Find<9>;   \
  template decltype(Find<16>) Find<16>; \
  template decltype(Find<25>) Find<25>
// NOLINTEND(bugprone-macro-parentheses)

namespace nonet {

template <int kCapacity>
using CellSet = BitSet<Cell, kCapacity * kCapacity>;

// Rows, columns, regions, two diagonals, and fewer windows than regions.
template <int kCapacity>
inline constexpr int kMostHouses = 4 * kCapacity + 2;

// Calls `function` with the smallest capacity for `size`, as an integral constant.
template <typename Function>
auto WithCapacityFor(int size, Function function) {
  if (size <= 9) return function(std::integral_constant<int, 9>());
  if (size <= 16) return function(std::integral_constant<int, 16>());
  return function(std::integral_constant<int, kMaxSize>());
}

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_CAPACITY_H_
