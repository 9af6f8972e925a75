#include "grader/board/capacity.h"

#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "solver/model/topology.h"

namespace nonet {

absl::Status RefuseIfBeyondCapacity(const Topology& topology) {
  if (kLargeBoard.Holds(topology) || kWideBoard.Holds(topology)) return absl::OkStatus();
  const Capacity most = topology.size() <= kWideBoard.digits ? kWideBoard : kLargeBoard;
  return absl::FailedPreconditionError(absl::StrFormat(
      "it has one solution, but %d cells and %d houses; with %d digits, grades and hints go up to "
      "%d cells and %d houses",
      topology.cell_count(), topology.houses().size(), topology.size(), most.cells, most.houses));
}

}  // namespace nonet
