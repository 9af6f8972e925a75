#include "tools/bench/figures/figures_command.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/status_macros.h"
#include "tools/bench/bench_flags.h"
#include "tools/bench/figures/chart.h"
#include "tools/bench/figures/corpus.h"
#include "tools/bench/figures/results.h"
#include "tools/bench/figures/speed.h"
#include "tools/bench/figures/speed_tables.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/io/output.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr std::pair<std::string_view, absl::Status (*)(const Corpus&)> kResultTables[] = {
    {"latency", PrintLatencies},
    {"reading", PrintReading},
    {"estimates", PrintEstimates},
    {"agreement", PrintAgreement}};

std::vector<std::string> TableNames() {
  std::vector<std::string> names;
  for (const SpeedTable& table : SpeedTables()) names.push_back(table.name);
  for (const auto& [name, print] : kResultTables) names.emplace_back(name);
  return names;
}

bool HasAColumn(std::string_view program) {
  return std::ranges::any_of(SpeedTables(), [&](const SpeedTable& table) {
    return std::ranges::count(table.columns, program, &SpeedColumn::program) > 0;
  });
}

class FiguresCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "figures",
            .summary = "Measure the tables of docs/performance.md",
            .details = absl::StrCat("\nThe tables are ", absl::StrJoin(TableNames(), ", "),
                                    ".\nNONET_CORPUS names the folder of puzzles.")};
  }

  void Declare(Flags& flags) override {
    flags.Arguments("TABLE", "The tables to measure (default: all)", tables_);
    flags_.Declare(flags);
    flags.Option("--chart", "FILE", "Also write the main leads as an SVG chart", chart_, ParsePath);
  }

  ExitStatus Run() override {
    const absl::Status status = PrintTables();
    return status.ok() ? ExitStatus::kSound : Fail(status);
  }

 private:
  absl::Status Validate() const {
    for (const std::string& name : tables_) {
      if (std::ranges::count(TableNames(), name) == 0)
        return absl::InvalidArgumentError("there is no table named " + Quoted(name));
    }
    for (const Program& peer : flags_.peers) {
      if (!HasAColumn(peer.name))
        return absl::InvalidArgumentError("no table has a peer named " + Quoted(peer.name));
    }
    return absl::OkStatus();
  }

  bool Wants(std::string_view table) const {
    return tables_.empty() || std::ranges::count(tables_, table) > 0;
  }

  absl::Status PrintTables() const {
    NONET_RETURN_IF_ERROR(Validate());
    const char* const folder = std::getenv("NONET_CORPUS");
    if (folder == nullptr) return absl::InvalidArgumentError("set NONET_CORPUS");
    Commands commands = {.own = {{"nonet", BuiltProgram("tools/cli/nonet")},
                                 {"one_at_a_time", BuiltProgram("tools/bench/one_at_a_time")}},
                         .peers = {}};
    for (const auto& [name, command] : flags_.peers) commands.peers[name] = command;
    GoToUsersFolder();
    const Corpus corpus = {std::filesystem::absolute(folder)};

    std::vector<Lead> charted;
    for (const SpeedTable& table : SpeedTables()) {
      if (!Wants(table.name)) continue;
      NONET_ASSIGN_OR_RETURN(const std::vector<Lead> leads,
                             PrintSpeeds(table, commands, corpus, flags_.timing));
      if (table.is_charted) charted.insert(charted.end(), leads.begin(), leads.end());
    }
    for (const auto& [name, print] : kResultTables)
      if (Wants(name)) NONET_RETURN_IF_ERROR(print(corpus));
    if (chart_.empty()) return absl::OkStatus();
    NONET_ASSIGN_OR_RETURN(const auto output, Output::Open(chart_, BarChartOf(charted)));
    return CommitSafely(*output, /*overwrites=*/true);
  }

  std::vector<std::string> tables_;
  BenchFlags flags_;
  std::string chart_;
};

}  // namespace

std::unique_ptr<Command> MakeFiguresCommand() { return std::make_unique<FiguresCommand>(); }

}  // namespace nonet
