#include "tools/formats/fpuzzles/writing.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/language/meaning.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/definitions.h"
#include "solver/record/verdict.h"
#include "solver/rulebook/definition.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/rules/fields.h"
#include "solver/status_macros.h"
#include "solver/sums/cages.h"
#include "tools/draw/rules/sketch.h"
#include "tools/formats/fpuzzles/appearance.h"
#include "tools/formats/fpuzzles/cosmetics.h"
#include "tools/formats/fpuzzles/drawings.h"
#include "tools/formats/fpuzzles/enclosure.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/fpuzzles/rule_text.h"
#include "tools/formats/fpuzzles/write_clues.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

constexpr FormatCapacity kFPuzzlesCapacity = {.format = "fpuzzles",
                                              .any_size = true,
                                              .regions = true,
                                              .holds = [](const Clue& /*clue*/) { return true; },
                                              .unread = true};

Json GridOf(const v1::Puzzle& puzzle, const Problem& problem) {
  const Geometry& geometry = problem.topology->geometry();
  const Grid& givens = problem.givens;
  Grid entries(geometry);
  entries.Parse(puzzle.progress().entries(), geometry).IgnoreError();  // There may be none.
  Json rows;
  for (const Cell cell : geometry.cells()) {
    const auto [row, column] = geometry.SquareOf(cell);
    Json& json = rows[row][column] = Json::object();
    if (givens[cell] || entries[cell])
      json["value"] = NumberOf(givens[cell] ? *givens[cell] : *entries[cell]);
    if (givens[cell]) json["given"] = true;
    if (const int region = geometry.RegionOf(cell); !puzzle.regions().empty())
      json["region"] = region == kNoRegion ? Json() : Json(region);
    if (cell.index() >= puzzle.progress().marks_size()) continue;
    const DigitSet marks = DigitSet::FromBits(puzzle.progress().marks(cell.index()));
    for (const Digit mark : marks& DigitSet::Below(geometry.size()))
      json["centerPencilMarks"].push_back(NumberOf(mark));
  }
  return rows;
}

// f-puzzles would take either of these for no limit at all.
absl::Status CheckNothingIsLoosened(const Topology& topology, const Json& grid) {
  if (std::ranges::any_of(CageSums(topology),
                          [](const WeightedSum* sum) { return sum->total <= 0; }))
    return CannotHold("fpuzzles", "a cage without a possible sum");
  for (const Json& row : grid) {
    for (const Json& cell : row) {
      if (MemberOf(cell, "givenPencilMarks") == Json::array())
        return CannotHold("fpuzzles", "a cell that allows no digit");
    }
  }
  return absl::OkStatus();
}

// The squares where SudokuPad puts a clue's marks, each time in the same part of them.
std::vector<std::set<Square>> PlacesOfMarks(const Appearance& shown, const Geometry& geometry) {
  const StatedClue& clue = shown.clue;
  const ClueShape shape = ExportedKind(clue).shape();
  const auto square_of = [&](int32_t cell) { return geometry.SquareOf(Cell(cell)); };
  std::vector<std::set<Square>> places;
  for (const std::vector<int32_t>& cells : clue.groups) {
    if (shape == ClueShape::kEdge) {
      places.push_back({square_of(cells[0]), square_of(cells[1])});
    } else if (shape == ClueShape::kOutside) {
      places.push_back({square_of(cells[0]) - StepOf(clue.direction)});
    } else if (shown.figure == Appearance::Figure::kOutline || clue.kind->message == "cage") {
      places.push_back({square_of(std::ranges::min(cells))});
    } else if (shown.figure == Appearance::Figure::kBadge ||
               shown.figure == Appearance::Figure::kCircle) {
      for (const int32_t cell : cells) places.push_back({square_of(cell)});
    }
  }
  return places;
}

absl::Status CheckCanBeShown(const Topology& topology, std::span<const Appearance> appearances) {
  if (const absl::Status fault = SketchOf(topology).fault; !fault.ok())
    return CannotHold("fpuzzles", absl::StrCat("this puzzle, since ", fault.message()));
  using Mark = std::tuple<const Definition*, std::optional<int>, std::string_view, v1::Direction>;
  std::map<std::pair<std::set<Square>, Appearance::Figure>, Mark> marks;
  for (const Appearance& shown : appearances) {
    const StatedClue& clue = shown.clue;
    // Killer cages may overlap each other.
    const Mark mark = {clue.kind, clue.kind->message == "cage" ? 0 : clue.ValueAt(topology.size()),
                       shown.label, clue.direction};
    const bool is_in_corner =
        shown.figure == Appearance::Figure::kBadge || shown.figure == Appearance::Figure::kCircle;
    for (const std::set<Square>& place : PlacesOfMarks(shown, topology.geometry())) {
      const auto part = is_in_corner ? shown.figure : Appearance::Figure::kNone;
      if (marks.try_emplace({place, part}, mark).first->second == mark) continue;
      const std::string names = absl::StrJoin(
          place, " and ", [](std::string* out, Square square) { *out += FPuzzlesName(square); });
      return CannotHold("fpuzzles",
                        absl::StrCat("two clues at ", names, ", where one would hide the other"));
    }
  }
  return absl::OkStatus();
}

absl::Status AddUnreadDrawings(const v1::Puzzle& puzzle, Json& object) {
  RestoreDrawings(puzzle.drawings(), object);
  if (puzzle.unread().empty() || puzzle.as_read() || CanRestore(puzzle.drawings()))
    return absl::OkStatus();
  return CannotHoldUnread("fpuzzles", absl::StrJoin(puzzle.unread(), ", "));
}

absl::Status AddCluesAndWords(const v1::Puzzle& puzzle, const Topology& topology, Json& object) {
  NONET_ASSIGN_OR_RETURN(const auto appearances, AppearancesOf(topology));
  v1::Puzzle keyless;
  Json drawings;
  for (const Appearance& shown : appearances) {
    shown.is_keyless ? AddStatedClue(shown.clue, keyless) : WriteClue(shown.clue, topology, object);
  }
  NONET_RETURN_IF_ERROR(CheckNothingIsLoosened(topology, object["grid"]));
  NONET_RETURN_IF_ERROR(CheckCanBeShown(topology, appearances));
  for (const Appearance& shown : appearances)
    DrawClue(shown, topology.geometry(), shown.is_keyless ? drawings : object);
  NONET_RETURN_IF_ERROR(AddUnreadDrawings(puzzle, object));

  std::vector<std::string> lines = RuleLinesOf(topology, appearances, /*of_keyless=*/false);
  const std::vector<std::string> more = RuleLinesOf(topology, appearances, /*of_keyless=*/true);
  lines.insert(lines.end(), more.begin(), more.end());
  object["ruleset"] = WithOwnRuleText(puzzle.ruleset(), lines);
  if (more.empty()) return absl::OkStatus();
  *keyless.mutable_definitions() = puzzle.definitions();
  SupplyDefinitions(keyless);
  return Enclose(keyless, drawings, more, object);
}

}  // namespace

absl::StatusOr<std::string> FPuzzlesOf(const v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin(kFPuzzlesCapacity, puzzle));
  const Topology& topology = *problem.topology;
  Json object = {{"size", topology.size()}, {"grid", GridOf(puzzle, problem)}};
  if (!puzzle.title().empty()) object["title"] = puzzle.title();
  if (!puzzle.author().empty()) object["author"] = puzzle.author();
  NONET_RETURN_IF_ERROR(AddCluesAndWords(puzzle, topology, object));
  if (Grid solution; solution.Parse(SolutionToPublish(puzzle), topology.geometry()).ok()) {
    for (const int number : solution.numbers()) object["solution"].push_back(number);
  }
  return CompactJson(object);
}

absl::Status AppendFPuzzles(const v1::Puzzle& puzzle, std::string& out) {
  const absl::StatusOr<std::string> json = FPuzzlesOf(puzzle);
  if (json.ok()) absl::StrAppend(&out, *json, "\n");
  return json.status();
}

}  // namespace nonet
