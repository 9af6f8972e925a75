
#include <memory>

#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/flags.h"

int main(int argc, char** argv) {
  const std::unique_ptr<nonet::Command> commands[] = {
      nonet::MakeBookCommand(), nonet::MakeRenderCommand(), nonet::MakeFeedCommand()};
  return static_cast<int>(
      nonet::Dispatch({"nonet", "The commands of Nonet that draw.", ""}, commands, {}, argc, argv));
}
