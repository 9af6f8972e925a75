#ifndef NONET_GRADER_HINTS_NAMES_H_
#define NONET_GRADER_HINTS_NAMES_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {

// The parts of a board, as English names them.
class Names {
 public:
  explicit Names(const Topology& topology) : topology_(topology) {}

  static std::string Of(Digit digit) { return {SymbolOf(digit)}; }
  std::string Of(Cell cell) const { return CellName(cell, topology_.size()); }
  std::string Of(HouseId house) const;

  // "1, 2 and 3".
  template <typename Element, int kCount>
  std::string Of(const BitSet<Element, kCount>& set, std::string_view conjunction = "and") const {
    std::vector<std::string> names;
    for (const Element element : set) names.push_back(Of(element));
    return List(names, conjunction);
  }

  template <typename Set>
  std::string OneOf(const Set& set) const {
    return Of(set, "or");
  }

  // "the 15 cage at r1c2".
  std::string CageOf(const Sum& sum) const;

  static std::string List(std::span<const std::string> items, std::string_view conjunction = "and");

 private:
  const Topology& topology_;
};

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_NAMES_H_
