#include "solver/rules/compile.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/rules/kinds.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

// Far above a Sumo with a few clues on every cell.
constexpr size_t kMostBulk = 1'000'000;

// Whether it has a kind, and nothing that a later release has added.
bool IsKnown(const v1::Constraint& constraint) {
  return constraint.kind_case() != v1::Constraint::KIND_NOT_SET &&
         constraint.unknown_fields().empty() && VisitConstraint(constraint, [](const auto& clue) {
           return clue.unknown_fields().empty();
         });
}

absl::Status Fault(int constraint, std::string_view name, std::string_view cause) {
  return absl::InvalidArgumentError(
      absl::StrCat("constraints: constraint ", constraint + 1, name, " ", cause));
}

absl::Status AddClue(ClueId clue, Builder& builder) {
  absl::Status status = VisitClue(builder.rules().clues[clue],
                                  [&](const auto& its) { return Compile(its, builder); });
  if (status.ok() && builder.bulk() > kMostBulk) {
    status = absl::InvalidArgumentError(
        absl::StrCat("takes the puzzle past the limit of ", kMostBulk, " relations between cells"));
  }
  if (status.ok()) return status;
  if (!std::holds_alternative<v1::Constraint>(builder.rules().clues[clue])) return status;
  const ClueLabel& label = builder.label();
  const std::string name =
      label.cells.empty() ? std::string(label.kind) : label.NameIn(builder.geometry());
  return Fault(IndexAmongItsType(clue, builder.rules()), absl::StrCat(" (", name, ")"),
               status.message());
}

}  // namespace

int IndexAmongItsType(ClueId clue, const Rules& rules) {
  const auto first =
      std::ranges::lower_bound(rules.clues, rules.clues[clue].index(), {}, &Clue::index);
  return clue.index() - static_cast<int>(first - rules.clues.begin());
}

absl::StatusOr<std::shared_ptr<const Topology>> CompileRules(Rules rules) {
  NONET_ASSIGN_OR_RETURN(Geometry geometry,
                         Geometry::Create(rules.size, rules.grids, rules.regions));
  return CompileRules(std::move(rules), std::move(geometry));
}

absl::StatusOr<std::shared_ptr<const Topology>> CompileRules(Rules rules, Geometry geometry) {
  // In the order of a record's fields, so that a `ClueId` is the same after a round trip.
  if (!std::ranges::is_sorted(rules.clues, {}, &Clue::index))
    std::ranges::stable_sort(rules.clues, {}, &Clue::index);
  for (int i = 0; const v1::Constraint& constraint : rules.All<v1::Constraint>()) {
    if (!IsKnown(constraint)) return Fault(i, "", "has no kind that this release knows");
    ++i;
  }
  Builder builder(rules, geometry);
  for (const ClueId clue : rules.clue_ids()) {
    NONET_RETURN_IF_ERROR(AddClue(clue, builder));
  }
  Primitives primitives = std::move(builder).Finish();
  return std::make_shared<const Topology>(std::move(rules), std::move(geometry),
                                          std::move(primitives));
}

}  // namespace nonet
