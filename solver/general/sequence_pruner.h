#ifndef NONET_SOLVER_GENERAL_SEQUENCE_PRUNER_H_
#define NONET_SOLVER_GENERAL_SEQUENCE_PRUNER_H_

#include <span>
#include <vector>

#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"

namespace nonet {

// Keeps exactly the digits that lie on some accepted path through a sequence's state machine.
class SequencePruner {
 public:
  // `digits` has the candidates of the cells, in order. Returns false if there is no path.
  bool Prune(const Automaton& automaton, std::span<DigitSet> digits);

 private:
  // A state at one position.
  struct Node {
    int state;
    bool leads_to_end;
  };
  struct Move {
    int from;
    int to;
    int position;
    DigitSet digits;
  };

  // Kept between calls, for their memory.
  std::vector<Node> nodes_;
  std::vector<Move> moves_;
  std::vector<int> latest_node_;  // of each state
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_SEQUENCE_PRUNER_H_
