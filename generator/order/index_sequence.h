#ifndef NONET_GENERATOR_ORDER_INDEX_SEQUENCE_H_
#define NONET_GENERATOR_ORDER_INDEX_SEQUENCE_H_

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Says which indexes of a seed's sequence a run is to make. The order's share of the
// first `count` indexes fixes how many puzzles each level is owed. Later indexes
// make up for those that are dropped.
class IndexSequence {
 public:
  static absl::StatusOr<IndexSequence> For(const v1::Order& order, size_t levels);

  // The indexes that make up for some of an unsharded order's first `count`.
  static IndexSequence ToReplace(std::span<const uint64_t> dropped, const v1::Order& order,
                                 size_t levels);

  uint64_t owed() const { return std::accumulate(owed_.begin(), owed_.end(), uint64_t{0}); }

  // Up to `most` further indexes, ascending: no more for any level than it is owed.
  std::vector<uint64_t> Take(size_t most);

  void NoteDelivered(uint64_t index) { --owed_[index % owed_.size()]; }

 private:
  IndexSequence(uint64_t first, uint64_t step, std::vector<uint64_t> owed)
      : next_(first), step_(step), owed_(std::move(owed)) {}

  uint64_t next_;
  uint64_t step_;
  std::vector<uint64_t> owed_;  // by level
};

}  // namespace nonet

#endif  // NONET_GENERATOR_ORDER_INDEX_SEQUENCE_H_
