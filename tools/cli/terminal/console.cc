#include "tools/cli/terminal/console.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/context.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/draw/characters/drawing.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

std::string_view Variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

TextStyle TerminalStyle() {
  std::string_view locale;
  for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (locale.empty()) locale = Variable(name);
  }
  return {.unicode = absl::StrContainsIgnoreCase(locale, "utf"),
          .colour = Variable("NO_COLOR").empty() && Variable("TERM") != "dumb"};
}

void Tell(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string Notice(std::string_view message) {
  return absl::StrCat("nonet: ", Printable(message), "\n");
}

ExitStatus Fail(const absl::Status& error) {
  Tell(Notice(error.message()));
  return absl::IsDeadlineExceeded(error) ? ExitStatus::kLimitReached : ExitStatus::kError;
}

std::string_view StopCause(const Context& context) {
  return context.cancelled != nullptr && *context.cancelled ? "an interrupt" : "the time limit";
}

ProgressLine::ProgressLine(bool quiet)
    : first_showing_(quiet || isatty(STDERR_FILENO) == 0 ? absl::InfiniteFuture()
                                                         : absl::Now() + absl::Milliseconds(200)) {}

void ProgressLine::Show(std::string_view text) {
  if (absl::Now() < first_showing_) return;
  Tell(absl::StrCat("\r", text, "\x1b[K"));
  is_showing_ = true;
}

void ProgressLine::Erase() {
  if (std::exchange(is_showing_, false)) Tell("\r\x1b[K");
}

}  // namespace nonet
