// Talking to the person at the terminal.

#ifndef NONET_TOOLS_CLI_TERMINAL_CONSOLE_H_
#define NONET_TOOLS_CLI_TERMINAL_CONSOLE_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "solver/context.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/draw/characters/drawing.h"

namespace nonet {

// What the terminal can show, going by the locale, TERM and NO_COLOR.
TextStyle TerminalStyle();

// Writes to standard error as it is.
void Tell(std::string_view text);

// "nonet: <message>" and a newline, made printable.
std::string Notice(std::string_view message);

// Tells the error, and returns its exit status.
ExitStatus Fail(const absl::Status& error);

// "the time limit" or "an interrupt", for a context that says to stop.
std::string_view StopCause(const Context& context);

// A line on standard error that rewrites itself. It shows only on a terminal,
// and only once the work has taken a noticeable time.
class ProgressLine {
 public:
  explicit ProgressLine(bool quiet);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { Erase(); }

  void Show(std::string_view text);
  void Erase();

 private:
  absl::Time first_showing_;
  bool is_showing_ = false;
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_TERMINAL_CONSOLE_H_
