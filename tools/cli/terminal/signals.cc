#include "tools/cli/terminal/signals.h"

#include <atomic>
#include <csignal>

namespace nonet {
namespace {

// A signal handler can reach nothing but a static.
std::atomic<bool>& Interrupted() {
  static constinit std::atomic<bool> interrupted = false;
  return interrupted;
}

}  // namespace

const std::atomic<bool>& HandleSignals() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { Interrupted() = true; };
  action.sa_flags = SA_RESETHAND;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  return Interrupted();
}

}  // namespace nonet
