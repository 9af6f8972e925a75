#include "solver/model/links.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

bool SaysOnlyDiffer(const PairTable& table, DigitSet digits) {
  bool only_differ = true;
  for (const Digit digit : digits) only_differ &= table.of_first[digit] == digits.Without(digit);
  return only_differ;
}

VectorBy<Cell, std::vector<Link>> LinksOf(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  VectorBy<TableId, uint8_t> is_linked;
  for (const PairTable& table : primitives.tables)
    is_linked.push_back(!SaysOnlyDiffer(table, topology.digits()));

  VectorBy<Cell, std::vector<Link>> links;
  const auto link = [&](Cell from, Cell to, const Partners& partners) {
    auto known = std::ranges::find(links[from], to, &Link::to);
    if (known == links[from].end()) known = links[from].insert(known, {to, partners});
    for (const Digit digit : topology.digits()) {
      known->partners[digit] &= partners[digit];
      if (topology.ArePeers(from, to)) known->partners[digit].Erase(digit);
    }
  };
  for (const Pair& pair : primitives.pairs) {
    if (!is_linked[pair.table]) continue;
    links.resize(topology.cell_count());
    link(pair.first, pair.second, primitives.tables[pair.table].of_first);
    link(pair.second, pair.first, primitives.tables[pair.table].of_second);
  }
  return links;
}

}  // namespace nonet
