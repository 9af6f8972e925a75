#include "grader/board/layout.h"

#include <algorithm>

#include "grader/board/capacity.h"
#include "grader/board/numbering.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

template <int kCapacity>
Layout<kCapacity>::Layout(const Topology& topology, const Numbering& numbering)
    : size_(topology.size()),
      houses_(topology.house_ids()),
      has_loose_peers_(topology.rules().anti_king || topology.rules().anti_knight) {
  for (const HouseId old_id : houses_) {
    const House& house = topology.houses()[old_id];
    const HouseId id = numbering.houses[old_id];
    kinds_[id] = numbering.swaps_rows_and_columns ? Transposed(house.kind) : house.kind;
    by_kind_[static_cast<int>(kinds_[id])].Insert(id);
    for (int i = 0; const Cell cell : house.cells) {
      lists_[id][i++] = numbering.cells[cell];
      cells_of_[id].Insert(numbering.cells[cell]);
      houses_of_[numbering.cells[cell]].Insert(id);
    }
  }
  for (const Cell old_cell : topology.cells()) {
    const Cell cell = numbering.cells[old_cell];
    for (const HouseId house : houses_of_[cell]) peers_[cell] |= cells_of_[house].Without(cell);
    if (peers_[cell].size() == std::ssize(topology.PeersOf(old_cell))) continue;
    for (const Cell peer : topology.PeersOf(old_cell)) peers_[cell].Insert(numbering.cells[peer]);
  }
  for (const Cage& cage : topology.cages()) {
    cages_.push_back({.cells = {}, .sum = cage.sum});
    for (const Cell cell : cage.cells) cages_.back().cells.Insert(numbering.cells[cell]);
  }
  std::ranges::sort(cages_, {}, &CageCells::cells);
}

#define NONET_INSTANTIATE(K) template class Layout<K>;
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
