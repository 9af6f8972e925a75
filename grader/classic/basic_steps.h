#ifndef NONET_GRADER_CLASSIC_BASIC_STEPS_H_
#define NONET_GRADER_CLASSIC_BASIC_STEPS_H_

#include <optional>

#include "grader/board/step.h"
#include "grader/classic/bands.h"
#include "grader/classic/classic_board.h"
#include "grader/classic/direct_subsets.h"

namespace nonet {

// All the lowest-rated steps on a board, taken together.
struct BasicSteps {
  Method method;
  bool places_digits;  // or else strikes them
  BandsByDigit candidates;
  Bands fillable = {};  // as in `EasiestSteps`
};

// What the scale's finders up to claiming would gather, many times faster. Nothing if they find no
// step.
std::optional<BasicSteps> FindBasicSteps(const ClassicBoard& board, DirectSubsets& subsets);

}  // namespace nonet

#endif  // NONET_GRADER_CLASSIC_BASIC_STEPS_H_
