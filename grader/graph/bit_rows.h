#ifndef NONET_GRADER_GRAPH_BIT_ROWS_H_
#define NONET_GRADER_GRAPH_BIT_ROWS_H_

#include <cstddef>
#include <span>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// Sets of keys whose number is known only at run time. A classic puzzle's nodes fit one block.
template <typename Key>
class BitRows {
 public:
  static constexpr int kBlockBits = 256;
  using Bit = Index<struct BitTag>;
  using Block = BitSet<Bit, kBlockBits>;

  // Empties every row.
  void Reset(int rows, int keys) {
    blocks_ = keys / kBlockBits + 1;
    bits_.assign(static_cast<size_t>(rows) * blocks_, {});
  }

  int blocks() const { return blocks_; }
  std::span<Block> operator[](int row) {
    return {&bits_[static_cast<size_t>(row) * blocks_], static_cast<size_t>(blocks_)};
  }
  std::span<const Block> operator[](int row) const {
    return {&bits_[static_cast<size_t>(row) * blocks_], static_cast<size_t>(blocks_)};
  }

  void Insert(int row, Key key) { (*this)[row][BlockOf(key)].Insert(BitOf(key)); }
  bool Contains(int row, Key key) const { return (*this)[row][BlockOf(key)].Contains(BitOf(key)); }

  static Key KeyAt(int block, Bit bit) { return Key(block * kBlockBits + bit.index()); }

 private:
  static size_t BlockOf(Key key) { return static_cast<size_t>(key.index()) / kBlockBits; }
  static Bit BitOf(Key key) { return Bit(key.index() & (kBlockBits - 1)); }

  int blocks_ = 0;
  std::vector<Block> bits_;
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_BIT_ROWS_H_
