// The grader's bit sets are as small as the board allows. Code that uses them
// is written once, as a template on the capacity.

#ifndef NONET_GRADER_BOARD_CAPACITY_H_
#define NONET_GRADER_BOARD_CAPACITY_H_

#include <type_traits>

#include "absl/status/status.h"
#include "solver/model/bit_set.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// The most that a board can hold.
struct Capacity {
  int digits;
  int cells;
  int houses;

  bool Holds(const Topology& topology) const {
    return topology.size() <= digits && topology.cell_count() <= cells &&
           std::ssize(topology.houses()) <= houses;
  }
};

inline constexpr Capacity kSmallBoard = {.digits = 9, .cells = 81, .houses = 64};
inline constexpr Capacity kMediumBoard = {.digits = 16, .cells = 256, .houses = 128};
inline constexpr Capacity kLargeBoard = {.digits = 25, .cells = 625, .houses = 128};
inline constexpr Capacity kWideBoard = {.digits = 9, .cells = 1024, .houses = 384};

// Expands `MACRO(capacity)` for each capacity, to instantiate a template.
#define NONET_FOR_EACH_CAPACITY(MACRO) \
  MACRO(kSmallBoard) MACRO(kMediumBoard) MACRO(kLargeBoard) MACRO(kWideBoard)

// Instantiates a function template for each capacity.
// NOLINTBEGIN(bugprone-macro-parentheses): a declarator can have none.
#define NONET_INSTANTIATE_FINDER(Find)                      \
  template decltype(Find<kSmallBoard>) Find<kSmallBoard>;   \
  template decltype(Find<kMediumBoard>) Find<kMediumBoard>; \
  template decltype(Find<kLargeBoard>) Find<kLargeBoard>;   \
  template decltype(Find<kWideBoard>) Find<kWideBoard>
// NOLINTEND(bugprone-macro-parentheses)

template <Capacity kCapacity>
using CellSet = BitSet<Cell, kCapacity.cells>;
template <Capacity kCapacity>
using Houses = BitSet<HouseId, kCapacity.houses>;

// Sets that suit every capacity. `AnyCells` is their counterpart.
using AnyHouses = Houses<kWideBoard>;
static_assert(std::is_same_v<AnyCells, CellSet<kWideBoard>>);

// FAILED_PRECONDITION, naming the limits, if no capacity holds the topology.
absl::Status RefuseIfBeyondCapacity(const Topology& topology);

// Calls `function` with the smallest capacity that holds the topology, as an integral constant.
template <typename Function>
auto WithCapacityFor(const Topology& topology, Function function) {
  if (kSmallBoard.Holds(topology)) return function(std::integral_constant<Capacity, kSmallBoard>());
  if (kMediumBoard.Holds(topology))
    return function(std::integral_constant<Capacity, kMediumBoard>());
  if (kWideBoard.Holds(topology)) return function(std::integral_constant<Capacity, kWideBoard>());
  return function(std::integral_constant<Capacity, kLargeBoard>());
}

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_CAPACITY_H_
