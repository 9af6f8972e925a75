#ifndef NONET_GRADER_CHAINS_CLUE_LEMMAS_H_
#define NONET_GRADER_CHAINS_CLUE_LEMMAS_H_

#include <span>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/clue_map.h"
#include "grader/board/scope.h"
#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// Lets a dynamic chain use clues and the rule of 45 along its way. Where
// they tell nothing, it may turn to other lemmas.
class ClueLemmas final : public Lemmas {
 public:
  // The graph must have been built from this board.
  template <Capacity kCapacity>
  void Start(const Board<kCapacity>& board, Lemmas* otherwise) {
    otherwise_ = otherwise;
    clues_ = board.layout().clues();
    cells_.clear();
    for (int open_cells = 0; const Cell cell : board.layout().cells()) {
      const bool is_open = board.open().Contains(cell);
      cells_.push_back(
          {.digits = board.DigitsOf(cell), .is_open = is_open, .group = Group(open_cells)});
      open_cells += is_open ? 1 : 0;
    }
  }

  std::span<const Lemma> Find(const Graph& graph, const VectorBy<Node, Truth>& truth,
                              WorkMeter& meter) override;

 private:
  struct CellState {
    DigitSet digits;
    bool is_open;
    Group group;  // if open
  };

  void Apply(const Scope& scope, const Graph& graph, WorkMeter& meter);

  const ClueMap* clues_ = nullptr;
  Lemmas* otherwise_ = nullptr;
  VectorBy<Cell, CellState> cells_;

  VectorBy<Cell, DigitSet> left_;    // by the chain
  VectorBy<Cell, DigitSet> struck_;  // by the lemmas found so far
  std::vector<Group> grounds_;
  std::vector<Lemma> lemmas_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_CLUE_LEMMAS_H_
