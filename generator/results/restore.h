// A search that gives up never erases what an earlier one found.

#ifndef NONET_GENERATOR_RESULTS_RESTORE_H_
#define NONET_GENERATOR_RESULTS_RESTORE_H_

#include "proto/puzzle.pb.h"

namespace nonet {

bool HasStoredResults(const v1::Puzzle& puzzle);

// All but a wrong stored solution, which is the user's.
void DropStoredResults(v1::Puzzle& puzzle);

// Puts back each result of `stored` that the work on `puzzle` gave up on. Returns whether any was.
bool RestoreStoredResults(const v1::Puzzle& stored, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_GENERATOR_RESULTS_RESTORE_H_
