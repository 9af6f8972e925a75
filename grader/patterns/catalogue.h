#ifndef NONET_GRADER_PATTERNS_CATALOGUE_H_
#define NONET_GRADER_PATTERNS_CATALOGUE_H_

#include "grader/board/board.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Offers the steps of one of the `NamedPatterns()`.
template <int kCapacity>
void FindNamedPattern(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                      StepSink<kCapacity>& sink);

}  // namespace nonet

#endif  // NONET_GRADER_PATTERNS_CATALOGUE_H_
