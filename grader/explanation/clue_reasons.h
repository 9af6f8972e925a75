#ifndef NONET_GRADER_EXPLANATION_CLUE_REASONS_H_
#define NONET_GRADER_EXPLANATION_CLUE_REASONS_H_

#include <string>

#include "grader/explanation/deduction.h"
#include "solver/record/position.h"

namespace nonet {

// For a step by a clue, other than a clash.
std::string ClueReasonFor(const Deduction& deduction, const Position& position);

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_CLUE_REASONS_H_
