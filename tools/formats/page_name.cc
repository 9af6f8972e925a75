#include "tools/formats/page_name.h"

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/status_macros.h"

namespace nonet {

absl::StatusOr<std::string> PageNameOf(const v1::Puzzle& puzzle) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  // FNV-1a.
  uint64_t hash = 0xcbf29ce484222325;
  for (const uint8_t byte : SpellingOf(problem) + SpellingOfUnread(puzzle))
    hash = (hash ^ byte) * 0x100000001b3;
  return absl::StrCat(absl::Hex(hash >> 16, absl::kZeroPad12), ".html");
}

}  // namespace nonet
