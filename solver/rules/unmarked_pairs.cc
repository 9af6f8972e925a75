#include "solver/rules/unmarked_pairs.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/rules/builder.h"

namespace nonet {

void AddUnmarkedPairs(MarkedCells marked_cells, Builder::Relation relation, Builder& builder) {
  if (!builder.IsFirstOfItsKind()) return;
  absl::flat_hash_set<std::pair<int, int>> marked;
  for (const v1::Constraint& constraint : builder.rules().All<v1::Constraint>()) {
    const std::span<const int32_t> cells = marked_cells(constraint);
    if (cells.size() == 2) marked.insert(std::minmax(cells[0], cells[1]));
  }
  const Geometry& geometry = builder.geometry();
  const TableId table = builder.TableOf(relation);
  for (const Cell cell : geometry.cells()) {
    for (const Square side : {kRight, kDown}) {
      const std::optional<Cell> next = geometry.CellAt(geometry.SquareOf(cell) + side);
      if (next && !marked.contains({cell.index(), next->index()}))
        builder.AddPair(cell, *next, table);
    }
  }
}

}  // namespace nonet
