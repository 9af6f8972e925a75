#ifndef NONET_GRADER_BOARD_CLUE_MAP_H_
#define NONET_GRADER_BOARD_CLUE_MAP_H_

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "grader/board/numbering.h"
#include "grader/board/scope.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/paths/diagram_cache.h"

namespace nonet {

// What the techniques know of a puzzle's clues, under some numbering. It is drawn from the
// primitives alone, and the topology must outlast it.
class ClueMap {
 public:
  // What a clue leaves to its cells on an empty grid. Clues of one cell are gathered by kind.
  struct Allowance {
    ClueList clues;
    std::vector<std::pair<Cell, DigitSet>> cells;
  };

  // A house's total, with some of its cells replaced by what clues say that they add up to.
  struct HouseSum {
    HouseId house;
    ClueList clues;
    std::vector<WeightedSum::Term> terms;
    int total;
  };

  ClueMap(const Topology& topology, const Numbering& numbering,
          std::shared_ptr<DiagramCache> cache);

  bool digits_have_values() const { return digits_have_values_; }
  std::span<const Allowance> allowances() const { return allowances_; }
  std::span<const Arc> ArcsOf(Cell cell) const { return arcs_[cell]; }
  // In an order that depends on the new numbers alone.
  std::span<const Scope> scopes() const { return scopes_; }
  std::span<const HouseSum> house_sums() const { return house_sums_; }

  // Gives the scope its diagram. If that is too large, it goes without the rule that peers differ.
  // Returns false if even so there is none.
  bool Complete(Scope& scope) const;

  // Keeps the digits that some way to fill the scope uses. Returns those that all ways use, or
  // nothing if there is no way.
  std::optional<DigitSet> Prune(const Scope& scope, ScopeDigits& digits) const {
    return cache_->Prune(*scope.diagram, std::span(digits));
  }

 private:
  void Renumber(const Numbering& numbering);

  std::shared_ptr<DiagramCache> cache_;
  bool digits_have_values_;
  std::vector<Allowance> allowances_;
  Arcs arcs_;
  std::vector<Scope> scopes_;
  std::vector<HouseSum> house_sums_;
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_CLUE_MAP_H_
