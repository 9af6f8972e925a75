#ifndef NONET_GRADER_RATING_EASIEST_STEPS_H_
#define NONET_GRADER_RATING_EASIEST_STEPS_H_

#include <optional>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/board/bit_set.h"
#include "solver/board/types.h"

namespace nonet {

// Gathers the conclusions of all the lowest-rated steps that it is offered.
template <int kCapacity>
class EasiestSteps final : public StepSink<kCapacity> {
 public:
  // Unset until a step arrives.
  std::optional<Rating> rating() const { return rating_; }

  // Calls `visit(technique, count)`: the cells filled by a technique that
  // places digits, or else 1.
  template <typename Visit>
  void ForEachTechnique(Visit visit) const {
    for (const TechniqueId id : techniques_) {
      visit(static_cast<v1::Technique>(id.index()), placers_.Contains(id) ? filled_.size() : 1);
    }
  }

  void ApplyTo(Board<kCapacity>& board) const {
    for (const Digit digit : board.layout().digits()) {
      if (!eliminations_[digit].empty()) board.Eliminate(eliminations_[digit], digit);
    }
    for (const Cell cell : filled_) board.Place({.cell = cell, .digit = digits_[cell]});
  }

 private:
  using TechniqueId = Index<v1::Technique>;
  using Techniques = BitSet<TechniqueId, v1::Technique_ARRAYSIZE>;

  void Accept(const Step<kCapacity>& step) override {
    const Rating rating = RatingOf(step.method);
    if (rating_ && rating > *rating_) return;
    if (rating != rating_) {
      rating_ = rating;
      techniques_ = placers_ = {};
      filled_ = {};
      eliminations_ = {};
    }
    const TechniqueId technique(step.method.technique);
    techniques_.Insert(technique);
    if (step.placement) {
      placers_.Insert(technique);
      filled_.Insert(step.placement->cell);
      digits_[step.placement->cell] = step.placement->digit;
    } else {
      eliminations_ |= step.eliminations;
    }
  }

  std::optional<Rating> rating_;
  Techniques techniques_;
  Techniques placers_;
  CellSet<kCapacity> filled_;
  ArrayBy<Cell, Digit, kCapacity * kCapacity> digits_;  // of the filled cells
  CandidateSet<kCapacity> eliminations_;
};

}  // namespace nonet

#endif  // NONET_GRADER_RATING_EASIEST_STEPS_H_
