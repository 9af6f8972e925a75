#ifndef NONET_GRADER_TECHNIQUES_CLUES_CLASS_COUNTS_H_
#define NONET_GRADER_TECHNIQUES_CLUES_CLASS_COUNTS_H_

#include <array>
#include <string_view>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "solver/model/bit_set.h"

namespace nonet {

// Digits that players count together.
struct DigitClass {
  std::string_view name;
  DigitSet digits;
};

// Low, high, odd and even.
std::array<DigitClass, 4> DigitClasses(int size);

// If a house has as many separate cells and clues that each need a digit of a class as it has
// such digits left, its other cells hold none.
template <Capacity kCapacity>
void FindClassCounts(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_CLUES_CLASS_COUNTS_H_
