#include "grader/board/scope.h"

#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

absl::Status RefuseIfBeyondTechniques(const Topology& topology) {
  if (topology.is_conventional()) return absl::OkStatus();
  const Rules& rules = topology.rules();
  std::string cause =
      topology.geometry().is_single_grid() ? "cells in no region" : "overlapping grids";
  if (!rules.constraints.empty())
    cause =
        topology.NameOf(ClueId(rules.clue_count() - static_cast<int>(rules.constraints.size())));
  return absl::FailedPreconditionError(
      absl::StrCat("it has one solution, but grades and hints do not cover ", cause));
}

}  // namespace nonet
