#ifndef NONET_TOOLS_CLI_COMMANDS_CAGE_H_
#define NONET_TOOLS_CLI_COMMANDS_CAGE_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeCageCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_CAGE_H_
