// An almost locked set is n cells of a house with n + 1 digits: it lacks just one of them. Two
// sets are linked by a digit if all its places in one see all those in the other, so that at
// least one set lacks it. A step's parts are its sets, and its chain the places of the links.

#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_ALMOST_LOCKED_SETS_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_ALMOST_LOCKED_SETS_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"

namespace nonet {

// One of two linked sets has all its other digits. So a digit that they share leaves the cells
// that see all its places in both. With two links, each set has all its other digits.
template <Capacity kCapacity>
void FindAlsXz(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink);

// Two sets are linked to a third, the last part, by different digits. It cannot lack both, so
// one of the two has all its other digits.
template <Capacity kCapacity>
void FindAlsXyWings(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink);

// Each candidate of a cell, the last part, links it to a set. Whichever it holds, one of those
// sets has all its other digits.
template <Capacity kCapacity>
void FindDeathBlossoms(const Board<kCapacity>& board, WorkMeter& meter, StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_ALMOST_LOCKED_SETS_H_
