#ifndef NONET_GRADER_BOARD_SCOPE_H_
#define NONET_GRADER_BOARD_SCOPE_H_

#include "absl/status/status.h"
#include "solver/model/topology.h"

namespace nonet {

// FAILED_PRECONDITION, naming the cause, for a puzzle with rules that the techniques would
// overlook.
absl::Status RefuseIfBeyondTechniques(const Topology& topology);

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_SCOPE_H_
