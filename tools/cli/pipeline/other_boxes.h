#ifndef NONET_TOOLS_CLI_PIPELINE_OTHER_BOXES_H_
#define NONET_TOOLS_CLI_PIPELINE_OTHER_BOXES_H_

#include <string>

#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// A notice, if the checked puzzle is faulty but would have one solution with its boxes turned.
std::string OtherBoxesNotice(const v1::Puzzle& puzzle, const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_OTHER_BOXES_H_
