#include "solver/rules/compile.h"

#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/rules/kinds.h"
#include "solver/status_macros.h"

namespace nonet {

absl::StatusOr<std::shared_ptr<const Topology>> CompileRules(Rules rules) {
  NONET_ASSIGN_OR_RETURN(Geometry geometry,
                         Geometry::Create(rules.size, rules.grids, rules.regions));
  return CompileRules(std::move(rules), std::move(geometry));
}

absl::StatusOr<std::shared_ptr<const Topology>> CompileRules(Rules rules, Geometry geometry) {
  Builder builder(rules, geometry);
  for (const ClueId clue : FirstN<ClueId>(rules.clue_count())) {
    NONET_RETURN_IF_ERROR(
        VisitClue(rules, clue, [&](const auto& its) { return Compile(its, builder); }));
  }
  Primitives primitives = std::move(builder).Finish();
  return std::make_shared<const Topology>(std::move(rules), std::move(geometry),
                                          std::move(primitives));
}

}  // namespace nonet
