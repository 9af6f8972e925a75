#ifndef NONET_TOOLS_FORMATS_PARSING_CAPACITY_H_
#define NONET_TOOLS_FORMATS_PARSING_CAPACITY_H_

#include <string_view>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"

namespace nonet {

// What a format can hold beyond the givens of a classic 9x9.
struct FormatCapacity {
  std::string_view format;
  bool any_size = false;
  bool regions = false;
  bool (*holds)(const Clue&) = nullptr;  // null if it holds no clue
  bool unread = false;                   // its writer keeps or refuses what is unread
};

// The puzzle as plain values, unless the format would drop any of its rules.
absl::StatusOr<Problem> ProblemWithin(const FormatCapacity& capacity, const v1::Puzzle& puzzle);

// "<format> cannot hold <what>", with the remedy.
absl::Status CannotHold(std::string_view format, std::string_view what);
absl::Status CannotHoldUnread(std::string_view format, std::string_view what);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_CAPACITY_H_
