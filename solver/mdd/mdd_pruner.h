#ifndef NONET_SOLVER_MDD_MDD_PRUNER_H_
#define NONET_SOLVER_MDD_MDD_PRUNER_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>
#include "solver/mdd/mdd.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"

namespace nonet {

// Keeps exactly the digits that lie on some path through a state machine or an MDD.
//
// `digits` has the candidates of the cells, in order. The result is the digits that
// every path needs in some cell, or nothing if there is no path.
class MddPruner {
 public:
  std::optional<DigitSet> Prune(const Automaton& automaton, std::span<DigitSet> digits);
  std::optional<DigitSet> Prune(const Mdd& mdd, std::span<DigitSet> digits);

 private:
  struct Visit {
    uint32_t round = 0;
    uint32_t needed = 0;  // from here on
  };

  template <typename Graph>
  std::optional<DigitSet> Walk(const Graph& graph, std::span<DigitSet> digits);
  template <typename Graph>
  uint32_t NeededFrom(const Graph& graph, int node, int place);

  // Kept between calls, for their memory.
  std::vector<DigitSet> offered_;
  std::span<DigitSet> kept_;
  std::vector<Visit> visits_;
  uint32_t round_ = 0;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MDD_MDD_PRUNER_H_
