#ifndef NONET_GRADER_EXPLANATION_REASONS_H_
#define NONET_GRADER_EXPLANATION_REASONS_H_

#include <string>

#include "grader/explanation/deduction.h"
#include "solver/record/position.h"

namespace nonet {

// Why the step holds in this position, in plain sentences.
std::string ReasonFor(const Deduction& deduction, const Position& position);

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_REASONS_H_
