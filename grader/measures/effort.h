#ifndef NONET_GRADER_MEASURES_EFFORT_H_
#define NONET_GRADER_MEASURES_EFFORT_H_

#include "grader/measures/walk.h"

namespace nonet {

// What makes a puzzle slow for a person. Both are logarithms.
struct EffortFeatures {
  // Each move costs the open cells to be scanned, shared among the moves on offer.
  double searching;

  // Each step beyond a hidden single in a region costs that again, times how far beyond it is.
  double stalling;
};

EffortFeatures FeaturesOf(const Walk& walk);

// The time that a person needs for a finished walk, where a typical easy puzzle
// takes 1, to two decimals.
double EffortOf(const Walk& walk);

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_EFFORT_H_
