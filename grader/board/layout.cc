#include "grader/board/layout.h"

#include "grader/board/capacity.h"
#include "grader/board/numbering.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {

template <int kCapacity>
Layout<kCapacity>::Layout(const Topology& topology, const Numbering& numbering)
    : size_(topology.size()), houses_(topology.house_ids()) {
  for (const HouseId old_id : houses_) {
    const House& house = topology.houses()[old_id];
    const HouseId id = numbering.houses[old_id];
    kinds_[id] = numbering.swaps_rows_and_columns ? Transposed(house.kind) : house.kind;
    by_kind_[static_cast<int>(kinds_[id])].Insert(id);
    for (const Cell cell : house.cells) {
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
}

#define NONET_INSTANTIATE(K) template class Layout<K>;
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
