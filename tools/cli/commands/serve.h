#ifndef NONET_TOOLS_CLI_COMMANDS_SERVE_H_
#define NONET_TOOLS_CLI_COMMANDS_SERVE_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeServeCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_SERVE_H_
