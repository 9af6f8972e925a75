#include <algorithm>

#include <functional>
#include "absl/status/status.h"
#include "proto/constraint.pb.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/rules/fields.h"
#include "solver/rules/kinds.h"
#include "solver/status_macros.h"

namespace nonet {

absl::Status Compile(const v1::Thermometer& thermometer, Builder& builder) {
  builder.Begin("thermometer");
  NONET_ASSIGN_OR_RETURN(const CellList cells, ReadCells(thermometer.cells(), builder));
  builder.AddPairsAlong(cells, 1, builder.TableOf(std::less()));
  // Comparing distant cells too shows at once that they differ, and which givens clash.
  const int farthest = std::min(static_cast<int>(cells.size()) - 1, builder.size());
  for (int distance = 2; distance <= farthest; ++distance) {
    const auto rises_enough = [&](int lower, int upper) { return upper - lower >= distance; };
    builder.AddImpliedPairsAlong(cells, distance, builder.TableOf(rises_enough));
  }
  return absl::OkStatus();
}

}  // namespace nonet
