// Short patterns of one digit. A strong link is a house with two places for it.

#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_SINGLE_DIGIT_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_SINGLE_DIGIT_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Two strong links have ends that see each other. Those cannot both be true, so one of the far
// ends is. Parallel lines make a Skyscraper, a row and a column a 2-String Kite, and any
// other pair a Turbot Fish.
template <Capacity kCapacity>
void FindTurbots(const Board<kCapacity>& board, v1::Technique technique, StepSink<kCapacity>& sink);

// If the near end of a strong link is true, it confines the digit in a region to some cells.
// So the digit is in those cells or at the far end.
template <Capacity kCapacity>
void FindEmptyRectangles(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

// Cells joined by strong links take two colours in turn, of which just one is true. So a cell
// that sees both is false, and so is a colour that sees itself. The parts are the colours.
//
// A list also has multi-colouring, with four parts: if the first and third see each other, the
// second or the fourth is true.
template <Capacity kCapacity>
void FindColourings(const Board<kCapacity>& board, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_SINGLE_DIGIT_H_
