#ifndef NONET_GRADER_EXPLANATION_CAGE_REASONS_H_
#define NONET_GRADER_EXPLANATION_CAGE_REASONS_H_

#include <string>

#include "grader/explanation/deduction.h"
#include "solver/record/position.h"

namespace nonet {

// For a step by a cage's sum, or by the rule of 45.
std::string CageReasonFor(const Deduction& deduction, const Position& position);

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_CAGE_REASONS_H_
