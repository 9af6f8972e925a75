#include "tools/cli/pipeline/other_boxes.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/substitute.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "tools/formats/rule_reading/shapes.h"

namespace nonet {

std::string OtherBoxesNotice(const v1::Puzzle& puzzle, const Context& context) {
  constexpr uint64_t kBudget = 1000;
  const v1::Verdict verdict = puzzle.uniqueness().verdict();
  const bool is_faulty = verdict == v1::VERDICT_INVALID || verdict == v1::VERDICT_UNSOLVABLE ||
                         verdict == v1::VERDICT_MULTIPLE;
  if (!is_faulty || puzzle.givens().size() == kClassicCells || !puzzle.grids().empty()) return "";
  const std::optional<BoxShape> usual = BoxShapeFor(SizeOf(puzzle));
  if (!usual || usual->height == usual->width) return "";

  const BoxShape turned = {usual->width, usual->height};
  v1::Puzzle trial = ProblemPartOf(puzzle);
  trial.clear_regions();
  SupplyBoxes(turned, trial);
  const bool is_turned = std::ranges::equal(puzzle.regions(), trial.regions());
  if (!is_turned && !puzzle.regions().empty()) return "";
  const BoxShape other = is_turned ? *usual : turned;
  if (is_turned) trial.clear_regions();
  const absl::StatusOr<v1::Puzzle> checked =
      Check(trial, {}, context.WithThreads(1).WithBudget(kBudget));
  if (!checked.ok() || checked->uniqueness().verdict() != v1::VERDICT_UNIQUE) return "";
  return absl::Substitute(
      "it has one solution if its boxes are $0 high and $1 wide; $2", other.height, other.width,
      is_turned ? "check its frame, or --boxes"
                : absl::Substitute("if so, add --boxes $0x$1", other.height, other.width));
}

}  // namespace nonet
