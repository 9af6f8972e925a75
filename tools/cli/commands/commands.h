// Each command is in the file of its name; `explain` is with `hint`.

#ifndef NONET_TOOLS_CLI_COMMANDS_COMMANDS_H_
#define NONET_TOOLS_CLI_COMMANDS_COMMANDS_H_

#include <memory>
#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeCageCommand();
std::unique_ptr<Command> MakeCandidatesCommand();
std::unique_ptr<Command> MakeCheckCommand();
std::unique_ptr<Command> MakeConvertCommand();
std::unique_ptr<Command> MakeDedupeCommand();
std::unique_ptr<Command> MakeDescribeCommand();
std::unique_ptr<Command> MakeExplainCommand();
std::unique_ptr<Command> MakeGenerateCommand();
std::unique_ptr<Command> MakeGradeCommand();
std::unique_ptr<Command> MakeHintCommand();
std::unique_ptr<Command> MakeRepairCommand();
std::unique_ptr<Command> MakeRulesCommand();
std::unique_ptr<Command> MakeSolveCommand();
std::unique_ptr<Command> MakeVerifyCommand();

// These are built into the executables that external_commands.h names.
std::unique_ptr<Command> MakeBookCommand();
std::unique_ptr<Command> MakeFeedCommand();
std::unique_ptr<Command> MakePlayCommand();
std::unique_ptr<Command> MakeRenderCommand();
std::unique_ptr<Command> MakeServeCommand();
std::unique_ptr<Command> MakeSiteCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_COMMANDS_COMMANDS_H_
