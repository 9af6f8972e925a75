#include "tools/bench/figures/speed.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/bench/markdown.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

absl::StatusOr<std::vector<v1::Puzzle>> Select(const Selection& selection, const Corpus& corpus) {
  std::vector<v1::Puzzle> chosen;
  if (selection.file.empty()) return chosen;
  if (selection.count == 0) {
    NONET_ASSIGN_OR_RETURN(chosen, corpus.Puzzles(selection.file));
  } else {
    NONET_ASSIGN_OR_RETURN(const std::vector<std::string> lines, corpus.Lines(selection.file));
    if (lines.size() < selection.first + selection.count)
      return absl::OutOfRangeError(selection.file + " is too short");
    NONET_ASSIGN_OR_RETURN(
        chosen,
        PuzzlesIn(absl::StrJoin(std::span(lines).subspan(selection.first, selection.count), "\n")));
  }
  for (v1::Puzzle& puzzle : chosen) {
    puzzle.set_as_read(true);
    Loosen(puzzle, selection.givens_removed);
    if (selection.added_lines.empty()) continue;
    NONET_ASSIGN_OR_RETURN(
        const std::vector<v1::Puzzle> with_clues,
        PuzzlesIn(absl::StrCat("givens ", puzzle.givens(), "\n", selection.added_lines)));
    puzzle = with_clues.front();
  }
  return chosen;
}

absl::StatusOr<Benchmark> BenchmarkOf(const SpeedTable& table, const SpeedRow& row,
                                      const Commands& commands, const Corpus& corpus) {
  Benchmark benchmark = {.job = table.job, .count_limit = row.count_limit};
  NONET_ASSIGN_OR_RETURN(benchmark.puzzles, Select(row.puzzles, corpus));
  for (const SpeedColumn& column : table.columns) {
    const auto& known = commands.own.contains(column.program) ? commands.own : commands.peers;
    const std::string command =
        absl::StrReplaceAll(absl::StrCat(known.at(column.program), " ", column.arguments),
                            {{"{args}", row.arguments}, {"{peer-args}", row.peer_arguments}});
    benchmark.programs.push_back(
        {column.heading,
         absl::StrReplaceAll(command,
                             {{"{corpus}", absl::StrCat("'", corpus.folder.string(), "'")}})});
  }
  return benchmark;
}

double InUnit(Unit unit, double rate, size_t puzzles) {
  if (unit == Unit::kSeconds) return static_cast<double>(std::max<size_t>(puzzles, 1)) / rate;
  return unit == Unit::kThousandsPerSecond ? rate / 1000 : rate;
}

}  // namespace

absl::StatusOr<std::vector<Lead>> PrintSpeeds(SpeedTable table, const Commands& commands,
                                              const Corpus& corpus, const Timing& timing) {
  const auto is_peer = [&](const SpeedColumn& column) {
    return !commands.own.contains(column.program);
  };
  std::erase_if(table.columns, [&](const SpeedColumn& column) {
    return is_peer(column) && !commands.peers.contains(column.program);
  });
  std::vector<std::string> headings = {table.heading};
  for (const SpeedColumn& column : table.columns) headings.push_back(column.heading);
  const bool has_peers = std::ranges::any_of(table.columns, is_peer);
  if (has_peers) headings.emplace_back("Lead");
  PrintHeadings(headings);

  std::vector<Lead> leads;
  for (const SpeedRow& row : table.rows) {
    NONET_ASSIGN_OR_RETURN(Benchmark benchmark, BenchmarkOf(table, row, commands, corpus));
    const size_t puzzles = benchmark.puzzles.size();
    NONET_ASSIGN_OR_RETURN(const std::vector<Measurement> measured,
                           At(row.label, Measure(std::move(benchmark), timing)));
    std::vector<std::string> cells = {row.label};
    Lead lead = {.job = absl::StrCat(table.name, ", ", row.label)};
    for (size_t i = 0; i < measured.size(); ++i) {
      cells.push_back(Figure(InUnit(table.unit, measured[i].rate, puzzles)));
      const double ratio = measured[table.compared_column].rate / measured[i].rate;
      if (!is_peer(table.columns[i]) || (!lead.peer.empty() && ratio >= lead.ratio)) continue;
      lead.peer = table.columns[i].heading;
      lead.ratio = ratio;
    }
    if (has_peers) {
      cells.push_back(absl::StrFormat("%.1f", lead.ratio));
      leads.push_back(std::move(lead));
    }
    PrintRow(cells);
  }
  return leads;
}

}  // namespace nonet
