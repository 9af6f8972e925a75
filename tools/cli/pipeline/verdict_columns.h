// Verdicts as programs read them.

#ifndef NONET_TOOLS_CLI_PIPELINE_VERDICT_COLUMNS_H_
#define NONET_TOOLS_CLI_PIPELINE_VERDICT_COLUMNS_H_

#include <string>

#include "proto/puzzle.pb.h"
#include "tools/cli/terminal/exit_status.h"

namespace nonet {

// A tab, the verdict, a tab, and the evidence.
void AppendVerdictColumns(const v1::Puzzle& puzzle, std::string& out);

// The outcome of `verify`, and its evidence.
void AppendVerificationColumns(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_VERDICT_COLUMNS_H_
