#ifndef NONET_GRADER_BOARD_DIGIT_COUNTS_H_
#define NONET_GRADER_BOARD_DIGIT_COUNTS_H_

#include <array>
#include <bit>
#include <cstdint>

#include "solver/model/bit_set.h"

namespace nonet {

// A count for each digit, up to `kMost`. Word i holds bit i of every count, so
// that a whole set of digits is counted, or asked about, at once.
template <int kMost>
class DigitCounts {
 public:
  void Add(DigitSet digits) {
    uint32_t carry = digits.bits();
#pragma GCC unroll 5
    for (uint32_t& word : words_) carry &= ~(word ^= carry);
  }

  void Remove(DigitSet digits) {
    uint32_t borrow = digits.bits();
#pragma GCC unroll 5
    for (uint32_t& word : words_) borrow &= word ^= borrow;
  }

  // `count` is at least 1.
  DigitSet Exactly(int count) const {
    uint32_t digits = ~0U;
#pragma GCC unroll 5
    for (int i = 0; i < kWords; ++i) digits &= words_[i] ^ ((count >> i & 1U) - 1);
    return DigitSet::FromBits(digits);
  }

  DigitSet Several() const {
    uint32_t digits = 0;
#pragma GCC unroll 5
    for (int i = 1; i < kWords; ++i) digits |= words_[i];
    return DigitSet::FromBits(digits);
  }

  DigitSet Any() const { return Several() | DigitSet::FromBits(words_[0]); }

 private:
  static constexpr int kWords = std::bit_width(unsigned{kMost});

  std::array<uint32_t, kWords> words_{};
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_DIGIT_COUNTS_H_
