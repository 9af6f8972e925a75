#ifndef NONET_SOLVER_RULES_FORTRESS_H_
#define NONET_SOLVER_RULES_FORTRESS_H_

#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"

namespace nonet {

// The neighbours that a maximum or minimum is compared with: those that are not one too.
CellList RivalsOf(const v1::Maximum& maximum, const Rules& rules, const Geometry& geometry);
CellList RivalsOf(const v1::Minimum& minimum, const Rules& rules, const Geometry& geometry);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_FORTRESS_H_
