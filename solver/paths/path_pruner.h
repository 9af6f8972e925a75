#ifndef NONET_SOLVER_PATHS_PATH_PRUNER_H_
#define NONET_SOLVER_PATHS_PATH_PRUNER_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/paths/diagram.h"

namespace nonet {

// Keeps exactly the digits that lie on some path through a state machine or a diagram.
//
// `digits` has the candidates of the cells, in order. The result is the digits that
// every path needs in some cell, or nothing if there is no path.
class PathPruner {
 public:
  std::optional<DigitSet> Prune(const Automaton& automaton, std::span<DigitSet> digits);
  std::optional<DigitSet> Prune(const Diagram& diagram, std::span<DigitSet> digits);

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

#endif  // NONET_SOLVER_PATHS_PATH_PRUNER_H_
