#ifndef NONET_SOLVER_RULES_ARROW_H_
#define NONET_SOLVER_RULES_ARROW_H_

#include <cstdint>
#include <vector>
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"

namespace nonet {

// The cells along a valid arrow, starting with the nearest of its bulb.
std::vector<int32_t> CourseOf(const v1::Arrow& arrow, const Geometry& geometry);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_ARROW_H_
