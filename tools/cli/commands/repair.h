#ifndef NONET_TOOLS_CLI_COMMANDS_REPAIR_H_
#define NONET_TOOLS_CLI_COMMANDS_REPAIR_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeRepairCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_REPAIR_H_
