#ifndef NONET_GENERATOR_DAILY_H_
#define NONET_GENERATOR_DAILY_H_

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The order for the puzzle of a day. It depends on its arguments alone, and never changes.
absl::StatusOr<v1::Order> DailyOrder(std::string_view date, v1::GeneratorOptions options,
                                     uint64_t seed);

}  // namespace nonet

#endif  // NONET_GENERATOR_DAILY_H_
