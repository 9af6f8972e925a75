#ifndef NONET_GENERATOR_GRIDS_DRAFT_H_
#define NONET_GENERATOR_GRIDS_DRAFT_H_

#include <optional>

#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"

namespace nonet {

// A puzzle in the making.
struct Draft {
  Problem problem;
  Grid solution;
  std::optional<v1::Grade> grade = std::nullopt;  // once it has met a target
};

}  // namespace nonet

#endif  // NONET_GENERATOR_GRIDS_DRAFT_H_
