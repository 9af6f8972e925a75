// The small value types that name the parts of a board.

#ifndef NONET_SOLVER_MODEL_TYPES_H_
#define NONET_SOLVER_MODEL_TYPES_H_

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

namespace nonet {

inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 25;
inline constexpr int kClassicSize = 9;
inline constexpr int kClassicCells = 81;
inline constexpr int kMaxCells = 4096;  // of overlapping grids

// A position, from 0, that cannot be mixed up with a position of another kind.
template <typename Tag>
class Index {
 public:
  Index() = default;
  constexpr explicit Index(int index) : index_(static_cast<uint16_t>(index)) {}

  constexpr int index() const { return index_; }

  friend constexpr auto operator<=>(Index, Index) = default;

  template <typename Hasher>
  friend Hasher AbslHashValue(Hasher hasher, Index value) {
    return Hasher::combine(std::move(hasher), value.index_);
  }

 private:
  uint16_t index_;
};

using Cell = Index<struct CellTag>;    // in reading order
using Digit = Index<struct DigitTag>;  // index 0 is the digit 1
using HouseId = Index<struct HouseTag>;
using ClueId = Index<struct ClueTag>;

using CellList = std::vector<Cell>;

constexpr Digit DigitFromNumber(int number) { return Digit(number - 1); }
constexpr int NumberOf(Digit digit) { return digit.index() + 1; }

// The first `count` values of an index type, for use in a loop.
template <typename Key>
constexpr auto FirstN(int count) {
  return std::views::iota(0, count) | std::views::transform([](int i) { return Key(i); });
}

// A digit in a cell.
struct Candidate {
  Cell cell;
  Digit digit;

  friend constexpr auto operator<=>(const Candidate&, const Candidate&) = default;
};

// A container that is subscripted by an index type.
template <typename Key, typename Container>
class Keyed : public Container {
 public:
  using Container::Container;

  constexpr auto& operator[](Key key) { return Container::operator[](key.index()); }
  constexpr const auto& operator[](Key key) const { return Container::operator[](key.index()); }
};

template <typename Key, typename T, size_t kCapacity>
using ArrayBy = Keyed<Key, std::array<T, kCapacity>>;

template <typename Key, typename T>
using VectorBy = Keyed<Key, std::vector<T>>;

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_TYPES_H_
