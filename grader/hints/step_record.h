// Steps as records, with their words.

#ifndef NONET_GRADER_HINTS_STEP_RECORD_H_
#define NONET_GRADER_HINTS_STEP_RECORD_H_

#include <vector>

#include "grader/explanation/deduction.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/record/position.h"

namespace nonet {

v1::Step RecordOf(const Deduction& deduction, const Position& position);

// The player's wrong entries, and then the marks that rule out a true digit.
std::vector<v1::Step> MistakesIn(const Position& position, const Grid& solution);

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_STEP_RECORD_H_
