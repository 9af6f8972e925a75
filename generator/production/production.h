#ifndef NONET_GENERATOR_PRODUCTION_PRODUCTION_H_
#define NONET_GENERATOR_PRODUCTION_PRODUCTION_H_

#include <atomic>
#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "generator/order/order_spec.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// Some puzzles of a sequence, to be made together.
struct PuzzleBatch {
  const v1::Origin& origin;  // but for the index
  const OrderSpec& spec;
  std::span<const uint64_t> indexes;
  std::span<v1::Puzzle> puzzles;  // one for each index
  std::atomic<uint64_t>& tries;   // both count up as the work goes on
  std::atomic<uint64_t>& hits;
  std::span<uint64_t> tries_each = {};  // if not empty, gets what the search for each took
};

// Makes them on the context's threads. One that is not finished stays empty, and
// the result is then the reason for the earliest such.
absl::Status Produce(const PuzzleBatch& batch, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_PRODUCTION_PRODUCTION_H_
