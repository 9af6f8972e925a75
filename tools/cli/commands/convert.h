#ifndef NONET_TOOLS_CLI_COMMANDS_CONVERT_H_
#define NONET_TOOLS_CLI_COMMANDS_CONVERT_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeConvertCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_CONVERT_H_
