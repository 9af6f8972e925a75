// A search that gives up never erases what an earlier one found.

#ifndef NONET_TOOLS_CLI_PIPELINE_STORED_RESULTS_H_
#define NONET_TOOLS_CLI_PIPELINE_STORED_RESULTS_H_

#include "proto/puzzle.pb.h"

namespace nonet {

bool HasStoredResults(const v1::Puzzle& puzzle);

// Puts back each result of `stored` that the work on `puzzle` gave up on. Returns whether any was.
bool RestoreStoredResults(const v1::Puzzle& stored, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_STORED_RESULTS_H_
