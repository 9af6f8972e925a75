#ifndef NONET_GRADER_EXPLANATION_SUM_AREA_H_
#define NONET_GRADER_EXPLANATION_SUM_AREA_H_

#include "grader/board/capacity.h"
#include "solver/model/topology.h"
#include "solver/sums/sum.h"

namespace nonet {

// The houses from which the rule of 45 gives this sum: a run of rows or columns, or up to
// three other houses. It is empty if the sum comes from some other area.
AnyHouses AreaOf(const Sum& sum, const Topology& topology);

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_SUM_AREA_H_
