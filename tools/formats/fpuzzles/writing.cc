#include "tools/formats/fpuzzles/writing.h"
#include <algorithm>
#include <string>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/fpuzzles/write_clues.h"
#include "tools/formats/parsing/capacity.h"

namespace nonet {
namespace {

constexpr FormatCapacity kFPuzzlesCapacity = {
    .format = "fpuzzles", .any_size = true, .regions = true, .cages = true, .every_rule = true};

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
absl::Status CheckNothingIsLoosened(const Rules& rules, const Json& grid) {
  if (std::ranges::any_of(rules.cages, [](const Cage& cage) { return cage.sum.value_or(1) <= 0; }))
    return CannotHold("fpuzzles", "a cage without a possible sum");
  for (const Json& row : grid) {
    for (const Json& cell : row) {
      if (MemberOf(cell, "givenPencilMarks") == Json::array())
        return CannotHold("fpuzzles", "a cell that allows no digit");
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> FPuzzlesOf(const v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin(kFPuzzlesCapacity, puzzle));
  const Topology& topology = *problem.topology;
  Json object = {{"size", topology.size()}, {"grid", GridOf(puzzle, problem)}};
  if (!puzzle.title().empty()) object["title"] = puzzle.title();
  if (!puzzle.author().empty()) object["author"] = puzzle.author();
  if (!puzzle.ruleset().empty()) object["ruleset"] = puzzle.ruleset();
  WriteClues(topology, object);
  NONET_RETURN_IF_ERROR(CheckNothingIsLoosened(topology.rules(), object["grid"]));
  if (Grid solution; solution.Parse(puzzle.solution(), topology.geometry()).ok()) {
    for (const int number : solution.numbers()) object["solution"].push_back(number);
  }
  return object.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

absl::Status AppendFPuzzles(const v1::Puzzle& puzzle, std::string& out) {
  const absl::StatusOr<std::string> json = FPuzzlesOf(puzzle);
  if (json.ok()) absl::StrAppend(&out, *json, "\n");
  return json.status();
}

}  // namespace nonet
