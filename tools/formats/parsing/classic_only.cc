#include "tools/formats/parsing/classic_only.h"

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/io/text/tokens.h"

namespace nonet {

absl::StatusOr<std::string> ClassicGivens(const v1::Puzzle& puzzle, std::string_view format) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  if (problem.topology->is_classic()) return problem.givens.Symbols();
  if (!puzzle.cages().empty()) return CannotHold(format, "cages");
  if (!puzzle.regions().empty()) return CannotHold(format, "jigsaw regions");
  if (!puzzle.rules().empty())
    return CannotHold(format, absl::StrCat("the rule ", TokenOf(puzzle.rules(0))));
  return CannotHold(format, "any size but 9x9");
}

absl::Status CannotHold(std::string_view format, std::string_view what) {
  return absl::InvalidArgumentError(
      absl::StrCat(format, " cannot hold ", what, "; jsonl and fpuzzles can"));
}

}  // namespace nonet
