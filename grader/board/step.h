#ifndef NONET_GRADER_BOARD_STEP_H_
#define NONET_GRADER_BOARD_STEP_H_

#include <algorithm>
#include <optional>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "proto/puzzle.pb.h"
#include "solver/board/bit_set.h"
#include "solver/board/types.h"

namespace nonet {

// A set of candidates, as the cells of each digit.
template <int kCapacity>
struct CandidateSet : ArrayBy<Digit, CellSet<kCapacity>, kCapacity> {
  bool empty() const { return std::ranges::all_of(*this, &CellSet<kCapacity>::empty); }

  void Insert(Candidate candidate) { (*this)[candidate.digit].Insert(candidate.cell); }

  // Adds whichever of `digits` the board still has in `cells`.
  void Insert(const Board<kCapacity>& board, const CellSet<kCapacity>& cells, DigitSet digits) {
    for (const Digit digit : digits) (*this)[digit] |= cells & board.PlacesOf(digit);
  }

  CandidateSet& operator|=(const CandidateSet& other) {
    for (const Digit digit : FirstN<Digit>(kCapacity)) (*this)[digit] |= other[digit];
    return *this;
  }
};

// What a step's rating depends on.
struct Method {
  v1::Technique technique;

  // Whether a hidden single is in a region, where it is easier to see.
  bool in_region = false;
};

// One deduction: what it concludes, and the pattern that justifies it.
template <int kCapacity>
struct Step {
  Method method;

  std::optional<Candidate> placement = std::nullopt;
  CandidateSet<kCapacity> eliminations = {};

  CellSet<kCapacity> cells = {};
  DigitSet digits = {};
  HouseSet houses = {};
};

// Receives the steps that a finder sees on a board.
template <int kCapacity>
class StepSink {
 public:
  virtual ~StepSink() = default;

  // Passes the step on, unless it changes nothing.
  void Offer(const Step<kCapacity>& step) {
    if (step.placement || !step.eliminations.empty()) Accept(step);
  }

 private:
  virtual void Accept(const Step<kCapacity>& step) = 0;
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_STEP_H_
