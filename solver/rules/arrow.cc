#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "proto/constraint.pb.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"
#include "solver/rules/fields.h"
#include "solver/rules/kinds.h"
#include "solver/status_macros.h"

namespace nonet {

absl::Status Compile(const v1::Arrow& arrow, Builder& builder) {
  builder.Begin("arrow");
  if (arrow.bulb().empty()) return absl::InvalidArgumentError("has no bulb");
  std::vector<int32_t> all(arrow.bulb().begin(), arrow.bulb().end());
  all.insert(all.end(), arrow.cells().begin(), arrow.cells().end());
  NONET_ASSIGN_OR_RETURN(const CellList cells, ReadCells(all, builder));
  if (arrow.cells().empty()) return absl::InvalidArgumentError("has no cells beyond its bulb");
  if (arrow.bulb_size() > 4) return absl::InvalidArgumentError("has a bulb of more than 4 cells");

  std::vector<WeightedSum::Term> terms;
  for (const Cell cell : cells) terms.push_back({cell, 1});
  for (int i = arrow.bulb_size() - 1, place_value = 1; i >= 0; --i, place_value *= 10)
    terms[i].weight = -place_value;
  builder.AddSum(terms, 0);
  return absl::OkStatus();
}

}  // namespace nonet
