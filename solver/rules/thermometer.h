#ifndef NONET_SOLVER_RULES_THERMOMETER_H_
#define NONET_SOLVER_RULES_THERMOMETER_H_

#include <cstdint>
#include <span>
#include <vector>

#include "proto/constraint.pb.h"
#include "solver/model/rules.h"

namespace nonet {

// A greater-than sign counts as a thermometer of two cells, since editors draw it as one.
std::vector<int32_t> RisingCellsOf(const v1::Constraint& constraint);

// Whether one of a thermometer's later cells is the bulb of another, so that a bulb alone does not
// show its direction.
bool RunsIntoABulb(std::span<const int32_t> cells, const Rules& rules);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_THERMOMETER_H_
