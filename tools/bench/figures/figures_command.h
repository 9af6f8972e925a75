#ifndef NONET_TOOLS_BENCH_FIGURES_FIGURES_COMMAND_H_
#define NONET_TOOLS_BENCH_FIGURES_FIGURES_COMMAND_H_

#include <memory>

#include "tools/cli/flags/flags.h"

namespace nonet {

std::unique_ptr<Command> MakeFiguresCommand();

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_FIGURES_COMMAND_H_
