#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "absl/log/globals.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/external_commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/order_flags.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/cli/terminal/signals.h"
#include "tools/io/small_file.h"
#include "tools/io/text/printable.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/daily_seed.h"
#include "tools/serve/grpc/grpc_server.h"
#include "tools/serve/http/http_server.h"
#include "tools/serve/listener.h"
#include "tools/serve/pages/secret.h"

namespace nonet {
namespace {

absl::StatusOr<std::optional<Address>> ParseAddressOrOff(std::string_view text) {
  if (text == "off") return std::nullopt;
  return ParseAddress(text);
}

// The contents of a small file, without the space around them.
absl::StatusOr<std::string> ReadSecret(std::string_view path) {
  NONET_ASSIGN_OR_RETURN(std::string text, ReadSmallText(std::string(path)));
  absl::StripAsciiWhitespace(&text);
  if (text.empty()) return absl::InvalidArgumentError(absl::StrCat(path, " is empty"));
  return text;
}

absl::StatusOr<uint64_t> ParseDaysAhead(std::string_view text) {
  return text == "unlimited" ? kUnlimited : NumberParser{.lowest = 0, .highest = 36'500}(text);
}

class ServeCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "serve", .summary = std::string(kServeSummary), .details = R"(
The pages are at http://localhost:8080/. Port 0 is any that is free. A token, from --token-file or NONET_TOKEN, guards every
puzzle route. SIGTERM or Ctrl-C lets the requests under way finish.

Examples:
  nonet serve
  curl 'localhost:8080/v1/daily/2026-01-31?level=hard'
  grpcurl -plaintext localhost:50051 describe)"};
  }

  void Declare(Flags& flags) override {
    if (is_published_) http_->host = grpc_->host = "0.0.0.0";
    flags.Option("--http", "ADDRESS", "Where to serve HTTP (default 127.0.0.1:8080), or off", http_,
                 ParseAddressOrOff);
    flags.Option("--grpc", "ADDRESS", "Where to serve gRPC (default 127.0.0.1:50051), or off",
                 grpc_, ParseAddressOrOff);
    flags.Option(
        "--seed", "S",
        "A number that fixes the daily puzzles (default: a secret that is drawn once, and kept)",
        seed_, NumberParser());
    flags.Option(
        "--days-ahead", "N",
        "Hide the daily puzzles of more than N days after today, in UTC (default 1), or unlimited",
        options_.days_ahead, ParseDaysAhead);
    DeclareGeneratorVersion(flags, [&](int version) { options_.generator_version = version; });
    flags.Option("--token-file", "FILE", "Require this bearer token", options_.token, ReadSecret);
    flags.Option("--tls-cert", "FILE", "A certificate for gRPC, in PEM form", tls_.certificate,
                 ReadSecret);
    flags.Option("--tls-key", "FILE", "Its private key", tls_.key, ReadSecret);
    flags.Option("--cors-origin", "ORIGIN",
                 "Let pages of this origin call, or of any with *; repeat it for more",
                 [&](std::string_view origin) {
                   origins_.cors_origins.emplace_back(absl::StripSuffix(origin, "/"));
                   return absl::OkStatus();
                 });
    flags.Option("--allow-host", "NAME",
                 "Answer under this name too, as behind a proxy; repeat it for more",
                 [&](std::string_view name) {
                   if (name.empty() || absl::StrContains(name, '/'))
                     return absl::InvalidArgumentError(
                         absl::StrCat(Quoted(name), " is not a name such as example.com"));
                   origins_.hosts.push_back(HostNameIn(name));
                   return absl::OkStatus();
                 });
    flags.Option("--threads", "N", "Long searches to run at once (default: one on each core)",
                 threads_, NumberParser{.lowest = 0, .highest = 1024});
    flags.Option("--time-limit", "SECONDS", "The most for one request (default 10)",
                 options_.limits.time, ParseSeconds);
  }

  ExitStatus Run() override {
    const absl::Status status = Serve();
    return status.ok() ? ExitStatus::kSound : Fail(status);
  }

 private:
  absl::Status CompleteOptions() {
    if (const char* token = std::getenv("NONET_TOKEN");
        token != nullptr && options_.token.empty()) {
      options_.token = absl::StripAsciiWhitespace(token);
      if (options_.token.empty())
        return absl::InvalidArgumentError(
            "NONET_TOKEN is empty; unset it to serve without a token");
    }
    if (is_published_ && options_.token.empty()) {
      options_.token = RandomSecret();
      Tell(Notice(
          absl::StrCat("the token is ", options_.token, "; set NONET_TOKEN to choose your own")));
    }
    if (!std::ranges::all_of(options_.token, absl::ascii_isgraph))
      return absl::InvalidArgumentError("a token is one line of ASCII, without spaces");
    if (tls_.key.empty() != tls_.certificate.empty())
      return absl::InvalidArgumentError("--tls-cert and --tls-key go together");
    if (!http_ && !grpc_) return absl::InvalidArgumentError("--http and --grpc are both off");
    if (!grpc_ && !tls_.key.empty())
      return absl::InvalidArgumentError(
          "--tls-cert secures only gRPC, which is off; put a proxy before HTTP");
    origins_.is_on_loopback = http_ && http_->is_loopback();
    options_.seed = seed_ ? *seed_ : KeptDailySeed();
    if (!options_.seed.ok())
      Tell(Notice(absl::StrCat("there are no daily puzzles without --seed: ",
                               options_.seed.status().message())));
    options_.limits.threads = static_cast<int>(
        threads_ > 0 ? threads_ : std::max(1U, std::thread::hardware_concurrency()));
    return ValidateEnvironment();
  }

  void Announce(std::string_view protocol, const Listener* listener) const {
    if (listener == nullptr) return;
    const Address address = listener->address();
    if (!address.is_loopback() && options_.token.empty())
      Tell(Notice(absl::StrCat("warning: anyone who can reach ", address.Text(),
                               " can use it; set a token with --token-file")));
    std::cout << protocol << " " << address.Text() << "\n";
  }

  absl::Status Serve() {
    NONET_RETURN_IF_ERROR(CompleteOptions());
    const std::atomic<bool>& should_stop = HandleSignals();
    std::signal(SIGPIPE, SIG_IGN);
    // gRPC and protobuf would log each bad request, and their own version of our errors.
    absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);

    // By default each short-lived thread may get a heap of its own, and memory creeps up.
    mallopt(M_ARENA_MAX, 2 * options_.limits.threads);

    Backend backend(options_);
    std::unique_ptr<Listener> http;
    std::unique_ptr<Listener> grpc;
    if (http_) {
      NONET_ASSIGN_OR_RETURN(http, ServeHttp(*http_, origins_, backend));
    }
    if (grpc_) {
      NONET_ASSIGN_OR_RETURN(
          grpc, ServeGrpc(*grpc_, tls_, options_.limits.time + absl::Seconds(1), backend));
    }
    Announce("http", http.get());
    Announce("grpc", grpc.get());
    std::cout.flush();

    while (!should_stop) absl::SleepFor(absl::Milliseconds(50));
    Tell(Notice("finishing the requests under way"));
    // Both stop taking requests at once.
    const std::jthread other([&] { http.reset(); });
    grpc.reset();
    return absl::OkStatus();
  }

  // As in the container image, whose ports may be open to a whole network.
  bool is_published_ = !absl::NullSafeStringView(std::getenv("NONET_PUBLISHED")).empty();
  std::optional<Address> http_ = Address{"127.0.0.1", 8080};
  std::optional<Address> grpc_ = Address{"127.0.0.1", 50051};
  BackendOptions options_;
  TlsKeys tls_;
  OriginPolicy origins_;
  std::optional<uint64_t> seed_;
  uint64_t threads_ = 0;
};

}  // namespace

std::unique_ptr<Command> MakeServeCommand() { return std::make_unique<ServeCommand>(); }

}  // namespace nonet
