#ifndef NONET_GRADER_EXPLANATION_NAMES_H_
#define NONET_GRADER_EXPLANATION_NAMES_H_

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// The parts of a board, as English names them.
class Names {
 public:
  explicit Names(const Topology& topology) : topology_(topology) {}

  static std::string Of(Digit digit) { return {SymbolOf(digit)}; }
  std::string Of(Cell cell) const { return topology_.geometry().NameOf(cell); }
  std::string Of(HouseId house) const;
  // A clue that is scattered over the grid goes by its cell among those `near`.
  std::string Of(ClueId clue, std::span<const Cell> near = {}) const;
  std::string Of(std::span<const ClueId> clues, std::span<const Cell> near = {}) const;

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

  // What is left of a cell's digits, as briefly as may be: "at least 3", "2 or 4", "not 5".
  std::string Narrowed(DigitSet before, DigitSet after) const;

  // "1 to 4, 6 or 8".
  static std::string Numbers(const std::set<int>& numbers);
  static std::string Capitalised(std::string words);

  static std::string List(std::span<const std::string> items, std::string_view conjunction = "and");

 private:
  std::string OfLine(const House& line) const;
  std::string OfRegion(HouseId region) const;

  const Topology& topology_;
};

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_NAMES_H_
