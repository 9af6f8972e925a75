#include "generator/order/index_sequence.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"

namespace nonet {

absl::StatusOr<IndexSequence> IndexSequence::For(const v1::Order& order, size_t levels) {
  constexpr uint64_t kMostShards = 1'000'000'000;
  const uint64_t count = order.has_count() ? order.count() : 1;
  const uint64_t shards = order.has_shard() ? order.shard().count() : 1;
  const uint64_t first = order.has_shard() ? order.shard().number() - 1 : 0;
  if (first >= shards || shards > kMostShards) {
    return absl::InvalidArgumentError(
        absl::StrCat("a shard must be I of N, with I from 1 to N, and N at most ", kMostShards));
  }
  if (order.has_shard() && !order.has_seed())
    return absl::InvalidArgumentError("shards need a seed, the same for all");
  const uint64_t share = first < count ? (count - first - 1) / shards + 1 : 0;
  const uint64_t start = order.first_index() + first;
  std::vector<uint64_t> owed(levels);
  // The levels of a shard's indexes repeat after `levels` of them.
  for (uint64_t i = 0; i < std::min<uint64_t>(levels, share); ++i)
    owed[(start + i * shards) % levels] += (share - i - 1) / levels + 1;
  return IndexSequence(start, shards, std::move(owed));
}

IndexSequence IndexSequence::ToReplace(std::span<const uint64_t> dropped, const v1::Order& order,
                                       size_t levels) {
  std::vector<uint64_t> owed(levels);
  for (const uint64_t index : dropped) ++owed[index % levels];
  return {order.first_index() + order.count(), 1, std::move(owed)};
}

std::vector<uint64_t> IndexSequence::Take(size_t most) {
  std::vector<uint64_t> indexes;
  std::vector<uint64_t> room = owed_;
  for (; indexes.size() < std::min<uint64_t>(most, owed()); next_ += step_) {
    const size_t level = next_ % owed_.size();
    if (owed_[level] == 0) continue;
    if (room[level]-- == 0) break;  // Whether this one is needed depends on those before it.
    indexes.push_back(next_);
  }
  return indexes;
}

}  // namespace nonet
