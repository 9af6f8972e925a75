
#include <memory>

#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/flags.h"

int main(int argc, char** argv) {
  const std::unique_ptr<nonet::Command> commands[] = {nonet::MakeServeCommand(),
                                                      nonet::MakeSiteCommand()};
  return static_cast<int>(
      nonet::Dispatch({"nonet", "The server of Nonet.", ""}, commands, {}, argc, argv));
}
