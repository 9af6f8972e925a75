// A narrow face on CLI11, whose headers are slow to compile.

#ifndef NONET_TOOLS_CLI_FLAGS_FLAGS_H_
#define NONET_TOOLS_CLI_FLAGS_FLAGS_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "tools/cli/flags/external_commands.h"
#include "tools/cli/terminal/exit_status.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace nonet {

// Gets the text of a flag's value, and says what is wrong with it.
using Accept = std::function<absl::Status(std::string_view)>;

// Passes what `parse`, which returns a StatusOr, makes of the text to `set`.
template <typename Parse, typename Set>
Accept Setting(Parse parse, Set set) {
  return [parse, set = std::move(set)](std::string_view text) {
    const auto value = parse(text);
    if (value.ok()) set(*value);
    return value.status();
  };
}

// Where a command declares what it accepts.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  void Switch(const std::string& names, const std::string& help, bool& value);

  void Option(const std::string& names, const std::string& placeholder, const std::string& help,
              Accept accept);

  // Stores what `parse`, which returns a StatusOr, makes of the text.
  template <typename T, typename Parse>
  void Option(const std::string& names, const std::string& placeholder, const std::string& help,
              T& value, Parse parse) {
    Option(names, placeholder, help,
           Setting(parse, [&value](const auto& parsed) { value = parsed; }));
  }

  void Arguments(const std::string& placeholder, const std::string& help,
                 std::vector<std::string>& values);

 private:
  CLI::App& app_;
};

class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::string details;  // with examples
  };

  virtual ~Command() = default;

  virtual Help help() const = 0;
  virtual void Declare(Flags& flags) = 0;
  virtual ExitStatus Run() = 0;
};

// Parses the command line, and runs the command that it names.
ExitStatus Dispatch(const Command::Help& program,
                    std::span<const std::unique_ptr<Command>> commands,
                    std::span<const ExternalCommand> externals, int argc, char** argv);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_FLAGS_H_
