#ifndef NONET_GRADER_TECHNIQUES_CLUES_CLASHES_H_
#define NONET_GRADER_TECHNIQUES_CLUES_CLASHES_H_

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"

namespace nonet {

inline constexpr int kMostClashRounds = 3;

// A candidate is false if what it strikes at once leaves a clue, cell or house with no way. Each
// further round also strikes what the clues that were touched then rule out. Finds those that take
// up to `rounds` rounds.
template <Capacity kCapacity>
void FindClueClashes(const Board<kCapacity>& board, int rounds, WorkMeter& meter,
                     StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_CLUES_CLASHES_H_
