#include "tools/formats/notation/writing.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "generator/identity/identity.h"
#include "proto/puzzle.pb.h"
#include "solver/language/scanner.h"
#include "solver/model/grid.h"
#include "solver/model/symbols.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/record/verdict.h"
#include "solver/status_macros.h"
#include "tools/draw/characters/drawing.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

void AppendText(std::string_view keyword, std::string_view text, std::string& out) {
  const bool is_printable = Printable(text) == text;
  const bool is_bare = is_printable && !text.empty() &&
                       text.find_first_of("#[`") == std::string_view::npos &&
                       !text.starts_with('"') && absl::StripAsciiWhitespace(text) == text;
  absl::StrAppend(
      &out, keyword, " ",
      is_bare ? text : Json(text).dump(-1, ' ', !is_printable, Json::error_handler_t::replace),
      "\n");
}

// A symbol for each cell, or a number if there are too many regions for that.
std::string RegionLabels(const Topology& topology) {
  const Geometry& geometry = topology.geometry();
  if (std::ranges::count(topology.rules().regions, kNoRegion) == geometry.cell_count())
    return " none";
  const bool has_symbols = geometry.regions().size() <= kMaxSize;
  std::string labels;
  for (int row = -1; const Cell cell : geometry.cells()) {
    const int region = geometry.RegionOf(cell);
    if (std::exchange(row, geometry.SquareOf(cell).row) != geometry.SquareOf(cell).row ||
        !has_symbols)
      labels += ' ';
    if (region == kNoRegion) {
      labels += '.';
    } else {
      labels += has_symbols ? std::string{SymbolOf(Digit(region))} : absl::StrCat(region + 1);
    }
  }
  return labels;
}

// All that decides its solutions, or may.
void AppendProblem(const v1::Puzzle& puzzle, const Topology& topology, std::string& out) {
  for (const auto& [keyword, text] :
       {std::pair<std::string_view, std::string_view>("title", puzzle.title()),
        {"author", puzzle.author()}}) {
    if (!text.empty()) AppendText(keyword, text, out);
  }
  absl::StrAppend(&out, "size ", topology.size(), "\n");
  if (!topology.rules().grids.empty()) {
    out += "grids";
    for (const Square corner : topology.rules().grids)
      absl::StrAppend(&out, " ", SquareName(corner));
    out += '\n';
  }
  if (!topology.rules().regions.empty())
    absl::StrAppend(&out, "regions", RegionLabels(topology), "\n");
  std::string givens = puzzle.givens();
  givens.resize(topology.cell_count(), '.');
  absl::StrAppend(&out, "givens ", absl::StrReplaceAll(givens, {{"0", "."}}), "\n",
                  DescribeRules(topology));
  if (!puzzle.ruleset().empty()) {
    for (const std::string_view line : absl::StrSplit(puzzle.ruleset(), '\n'))
      AppendText("ruleset", line, out);
  }
  if (puzzle.ruleset_is_read()) out += "ruleset-is-read\n";
  for (const std::string& part : puzzle.unread()) AppendText("unread", part, out);
}

// So that a person can finish the job.
void AppendReading(const v1::Puzzle& puzzle, std::string& out) {
  const v1::Reading& reading = puzzle.reading();
  const auto comment = [&](std::string_view lead, const auto& texts) {
    for (const std::string& text : texts)
      absl::StrAppend(&out, "# ", lead, Printable(absl::StrReplaceAll(text, {{"\n", " "}})), "\n");
  };
  comment("Read ", reading.understood());
  comment("The stored solution rules out reading ", reading.rejected());
  comment("Unread sentence: ", reading.unread_sentences());
  comment("Unread drawing: ", reading.unread_drawings());
  if (puzzle.has_reading() && MayHaveUnreadRules(puzzle))
    out += "# When every rule is stated above, put the line as-read before end.\n";
}

void AppendProgress(const v1::Progress& progress, const Geometry& geometry, std::string& out) {
  if (Grid grid; grid.Parse(progress.entries(), geometry).ok())
    absl::StrAppend(&out, "entries ", grid.Symbols(), "\n");
  for (int cell = 0; cell < std::min(progress.marks_size(), geometry.cell_count()); ++cell) {
    const DigitSet marks =
        DigitSet::FromBits(progress.marks(cell)) & DigitSet::Below(geometry.size());
    if (marks.empty()) continue;
    out += "marks";
    for (const Digit digit : marks) absl::StrAppend(&out, " ", NumberOf(digit));
    absl::StrAppend(&out, " ", geometry.NameOf(Cell(cell)), "\n");
  }
}

}  // namespace

absl::Status AppendNotation(const v1::Puzzle& puzzle, std::string& out) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const Geometry& geometry = problem.topology->geometry();
  AppendProblem(puzzle, *problem.topology, out);
  AppendReading(puzzle, out);
  if (puzzle.has_drawings())
    AppendText("drawings " + Scanner(puzzle.drawings().format()).TakeName(),
               puzzle.drawings().json(), out);
  if (puzzle.as_read() && HasUnread(puzzle)) out += "as-read\n";
  if (!puzzle.source().empty()) AppendText("source", puzzle.source(), out);
  // A generated id would go stale with the first edit.
  if (!puzzle.id().empty() && !HasGeneratedId(puzzle)) AppendText("id", puzzle.id(), out);
  const bool is_trusted = !MayHaveUnreadRules(puzzle) || HasSettersSolution(puzzle);
  if (Grid grid; is_trusted && grid.Parse(SolutionToPublish(puzzle), geometry).ok())
    absl::StrAppend(&out, "solution ", grid.Symbols(), "\n");
  AppendProgress(puzzle.progress(), geometry, out);
  out += "end\n";
  return absl::OkStatus();
}

bool NeedsNoNotation(const v1::Puzzle& puzzle) {
  return HasOnlyGivens(puzzle) && !HasUnread(puzzle);
}

std::string WithNotation(std::string_view drawing, const v1::Puzzle& puzzle,
                         const Topology& topology) {
  if (NeedsNoNotation(puzzle)) return std::string(drawing);
  std::string text;
  AppendProblem(puzzle, topology, text);
  return absl::StrCat(text, AsComment(drawing), "end\n");
}

}  // namespace nonet
