#ifndef NONET_TOOLS_CLI_TERMINAL_SIGNALS_H_
#define NONET_TOOLS_CLI_TERMINAL_SIGNALS_H_

#include <atomic>

namespace nonet {

// From now on, Ctrl-C or SIGTERM sets the returned flag, so that finished work
// can be kept; a second one ends the process. A closed pipe ends it quietly,
// and a file that grows too large is a write error.
const std::atomic<bool>& HandleSignals();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_TERMINAL_SIGNALS_H_
