#ifndef NONET_TOOLS_CLI_COMMANDS_HINT_H_
#define NONET_TOOLS_CLI_COMMANDS_HINT_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeHintCommand();
std::unique_ptr<Command> MakeExplainCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_HINT_H_
