#ifndef NONET_SOLVER_MODEL_BIT_SET_H_
#define NONET_SOLVER_MODEL_BIT_SET_H_

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

#include "solver/model/types.h"

namespace nonet {

// A set of index values below `kCapacity`. It iterates in ascending order.
template <typename Element, int kCapacity>
class BitSet {
  using Word = std::conditional_t<(kCapacity <= 32), uint32_t, uint64_t>;
  static constexpr int kWordBits = 8 * sizeof(Word);
  static constexpr int kWords = (kCapacity + kWordBits - 1) / kWordBits;

 public:
  class Iterator;

  constexpr BitSet() = default;
  constexpr BitSet(std::initializer_list<Element> elements) {
    for (const Element element : elements) Insert(element);
  }

  // The elements whose index is below `count`.
  static constexpr BitSet Below(int count) {
    BitSet set;
    for (int i = 0; i < kWords && count > 0; ++i, count -= kWordBits) {
      set.words_[i] = count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1;
    }
    return set;
  }

  // Bit i stands for the element with index i.
  static constexpr BitSet FromBits(Word bits)
    requires(kWords == 1)
  {
    BitSet set;
    set.words_[0] = bits;
    return set;
  }
  constexpr Word bits() const
    requires(kWords == 1)
  {
    return words_[0];
  }

  constexpr bool empty() const {
    Word any = 0;
    for (const Word word : words_) any |= word;
    return any == 0;
  }
  constexpr int size() const {
    int count = 0;
    for (const Word word : words_) count += std::popcount(word);
    return count;
  }
  constexpr bool has_several() const {
    if constexpr (kWords == 1) return (words_[0] & (words_[0] - 1)) != 0;
    return size() > 1;
  }
  constexpr bool has_one() const { return size() == 1; }

  constexpr bool Contains(Element element) const {
    return (words_[WordOf(element)] & BitOf(element)) != 0;
  }
  constexpr bool ContainsAll(const BitSet& other) const { return (other - *this).empty(); }
  constexpr bool Intersects(const BitSet& other) const { return !(*this & other).empty(); }

  // The set must not be empty.
  constexpr Element first() const {
    if constexpr (kWords == 2) {
      const bool is_low = words_[0] != 0;
      return Element((is_low ? 0 : kWordBits) + LowestBit(is_low ? words_[0] : words_[1]));
    }
    int i = 0;
    while (i + 1 < kWords && words_[i] == 0) ++i;
    return Element(i * kWordBits + LowestBit(words_[i]));
  }
  constexpr Element last() const {
    int i = kWords - 1;
    while (i > 0 && words_[i] == 0) --i;
    return Element(i * kWordBits + std::bit_width(words_[i] | 1) - 1);
  }
  constexpr Element PopFirst() {
    const Element element = first();
    if constexpr (kWords == 2) {
      words_[1] &= words_[1] - (words_[0] == 0 ? 1 : 0);
      words_[0] &= words_[0] - 1;
    } else {
      Erase(element);
    }
    return element;
  }

  // The elements that come after `element`.
  constexpr BitSet After(Element element) const { return *this - Below(element.index() + 1); }
  constexpr BitSet Without(Element element) const {
    BitSet set = *this;
    set.Erase(element);
    return set;
  }

  constexpr void Insert(Element element) { words_[WordOf(element)] |= BitOf(element); }
  // For a condition that the processor cannot predict.
  constexpr void InsertIf(bool condition, Element element) {
    const Word bit = Word{condition} << (element.index() % kWordBits);
    if constexpr (kWords == 2) {
      words_[0] |= WordOf(element) == 0 ? bit : 0;
      words_[1] |= WordOf(element) == 0 ? 0 : bit;
    } else {
      words_[WordOf(element)] |= bit;
    }
  }
  constexpr void Erase(Element element) { words_[WordOf(element)] &= ~BitOf(element); }

  constexpr BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend constexpr BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend constexpr BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  friend constexpr BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }
  friend constexpr auto operator<=>(const BitSet&, const BitSet&) = default;

  // An iterator holds a copy of the set, so a loop may change the original.
  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr std::default_sentinel_t end() const { return {}; }

 private:
  // Unlike std::countr_zero, this does not pay for a test for zero.
  static constexpr int LowestBit(Word word) { return __builtin_ctzll(word); }
  static constexpr int WordOf(Element element) {
    return kWords == 1 ? 0 : element.index() / kWordBits;
  }
  static constexpr Word BitOf(Element element) { return Word{1} << (element.index() % kWordBits); }

  std::array<Word, kWords> words_{};
};

template <typename Element, int kCapacity>
class BitSet<Element, kCapacity>::Iterator {
 public:
  using value_type = Element;
  using difference_type = std::ptrdiff_t;

  constexpr Iterator() = default;
  constexpr explicit Iterator(const BitSet& set) : words_(set.words_), word_(words_[0]) {
    SkipEmptyWords();
  }

  constexpr Element operator*() const { return Element(position_ * kWordBits + LowestBit(word_)); }
  constexpr Iterator& operator++() {
    word_ &= word_ - 1;
    SkipEmptyWords();
    return *this;
  }
  constexpr void operator++(int) { ++*this; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return word_ == 0; }

 private:
  constexpr void SkipEmptyWords() {
    if constexpr (kWords == 2) {  // The classic board's size, kept in registers.
      if (word_ == 0) {
        word_ = std::exchange(words_[1], 0);
        position_ = 1;
      }
    } else if constexpr (kWords > 2) {
      while (word_ == 0 && position_ + 1 < kWords) word_ = words_[++position_];
    }
  }

  std::array<Word, kWords> words_{};
  Word word_ = 0;
  int position_ = 0;
};

// Which elements are in at least one of some sets, and which in at least two.
template <typename Set>
struct Coverage {
  Set once;
  Set twice;

  constexpr void Add(const Set& set) {
    twice |= once & set;
    once |= set;
  }
  constexpr Set exactly_once() const { return once - twice; }
};

// Rows, columns, regions, two diagonals and the windows of the largest single grid fit.
inline constexpr int kMaxHouses = 128;

using DigitSet = BitSet<Digit, kMaxSize>;
using AnyCells = BitSet<Cell, 1024>;  // of a puzzle that can be graded
using HouseSet = BitSet<HouseId, kMaxHouses>;

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_BIT_SET_H_
