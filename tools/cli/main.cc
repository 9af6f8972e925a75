#include <memory>

#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/external_commands.h"
#include "tools/cli/flags/flags.h"

int main(int argc, char** argv) {
  const nonet::Command::Help help = {
      .name = "nonet", .summary = "Makes, checks, solves and grades Sudoku puzzles.", .details = R"(
Exit status: 0 every puzzle was sound; 1 some puzzle was not; 2 wrong usage,
unreadable or partly read input, or a failed write; 3 a limit was reached first.

Examples:
  nonet book -o book.pdf
  nonet generate -n 5 --grade any
  nonet check puzzles.txt
  nonet grade --help)"};
  const std::unique_ptr<nonet::Command> commands[] = {
      nonet::MakeGenerateCommand(),   nonet::MakeCheckCommand(),   nonet::MakeSolveCommand(),
      nonet::MakeCandidatesCommand(), nonet::MakeGradeCommand(),   nonet::MakeHintCommand(),
      nonet::MakeExplainCommand(),    nonet::MakeVerifyCommand(),  nonet::MakeDescribeCommand(),
      nonet::MakeRepairCommand(),     nonet::MakeConvertCommand(), nonet::MakeDedupeCommand(),
      nonet::MakeCageCommand(),       nonet::MakeRulesCommand(),
  };
  return static_cast<int>(nonet::Dispatch(help, commands, nonet::kExternalCommands, argc, argv));
}
