#include "tools/formats/sudokumaker/constraints.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/patches.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/formats/sudokumaker/ids.h"
#include "tools/formats/sudokumaker/lines.h"
#include "tools/formats/sudokumaker/negatives.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using Kind = v1::Constraint;

absl::Status ReadNothing(const Json& /*constraint*/, v1::Puzzle& /*puzzle*/) {
  return absl::OkStatus();
}

// The first such constraint makes the regions, and any other adds extra ones.
absl::Status ReadRegions(const Json& constraint, v1::Puzzle& puzzle) {
  const Json& labels = MemberOf(constraint, "regions");
  if (!labels.is_array() || labels.size() != puzzle.givens().size())
    return absl::InvalidArgumentError("does not have a region for each cell");
  std::map<int, CellNumbers> regions;
  for (int32_t cell = 0; const Json& label : labels)
    regions[NumberIn(label).value_or(kNoRegion)].push_back(cell++);
  regions.erase(kNoRegion);
  if (puzzle.regions().empty() || std::ranges::max(puzzle.regions()) != kNoRegion) {
    for (const auto& [label, cells] : regions)
      SetNumbers(*AddClue<&Kind::mutable_extra_region>(puzzle).mutable_cells(), cells);
    return absl::OkStatus();
  }
  std::vector<int> numbers(labels.size(), kNoRegion);
  for (int number = 0; const auto& [label, cells] : regions) {
    for (const int32_t cell : cells) numbers[cell] = number;
    ++number;
  }
  puzzle.clear_regions();
  SetRegions(numbers, puzzle);
  return absl::OkStatus();
}

template <v1::Rule kRule>
absl::Status ReadRule(const Json& /*constraint*/, v1::Puzzle& puzzle) {
  AddRuleOnce(kRule, puzzle);
  return absl::OkStatus();
}

absl::Status ReadDisjointGroups(const Json& /*constraint*/, v1::Puzzle& puzzle) {
  AddClue<&Kind::mutable_disjoint_groups>(puzzle);
  return absl::OkStatus();
}

template <auto Make>
absl::Status ReadEachCell(const Json& constraint, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells,
                         CellsWithIds(MemberOf(constraint, "cells"), puzzle.size()));
  for (const int32_t cell : cells) AddClue<Make>(puzzle).set_cell(cell);
  return absl::OkStatus();
}

template <auto Make>
absl::Status ReadArea(const Json& constraint, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells,
                         CellsWithIds(MemberOf(constraint, "cells"), puzzle.size()));
  if (!cells.empty()) SetNumbers(*AddClue<Make>(puzzle).mutable_cells(), cells);
  return absl::OkStatus();
}

template <auto Make>
absl::Status ReadLines(const Json& constraint, v1::Puzzle& puzzle) {
  const Json& lists =
      MemberOf(constraint, constraint.contains("thermometers") ? "thermometers" : "lines");
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines, ListsOfCells(lists, puzzle.size()));
  for (const CellNumbers& line : lines) {
    if (IsSet(MemberOf(constraint, "slow"))) return absl::UnimplementedError("a slow thermometer");
    auto& clue = AddClue<Make>(puzzle);
    SetNumbers(*clue.mutable_cells(), line);
    if constexpr (requires { clue.set_difference(1); }) {
      if (const std::optional<int> least = NumberIn(MemberOf(constraint, "minDifference")))
        clue.set_difference(*least);
    }
  }
  return absl::OkStatus();
}

// `kUsual` is the value that the record leaves unset.
template <auto Make, auto SetValue, int kUsual>
absl::Status ReadSides(const Json& constraint, v1::Puzzle& puzzle) {
  for (const Json& source : MemberOf(constraint, "clues")) {
    NONET_ASSIGN_OR_RETURN(const CellNumbers cells,
                           CellsAtSide(MemberOf(source, "edge"), puzzle.size()));
    auto& clue = AddClue<Make>(puzzle);
    SetNumbers(*clue.mutable_cells(), cells);
    if (const int value = NumberIn(MemberOf(source, "value")).value_or(kUsual); value != kUsual)
      (clue.*SetValue)(value);
  }
  return absl::OkStatus();
}

absl::Status ReadCages(const Json& constraint, v1::Puzzle& puzzle) {
  for (const Json& cage : MemberOf(constraint, "cages")) {
    NONET_ASSIGN_OR_RETURN(const CellNumbers cells,
                           CellsWithIds(MemberOf(cage, "cells"), puzzle.size()));
    const Json& value = MemberOf(cage, "value");
    if (IsSet(value) && !NumberIn(value)) return NotA("a sum", value);
    if (!cells.empty())
      AddCage(cells, NumberIn(value) == 0 ? std::nullopt : NumberIn(value), puzzle);
  }
  return absl::OkStatus();
}

// Each group lists cells that are equal.
absl::Status ReadClones(const Json& constraint, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> groups,
                         ListsOfCells(MemberOf(constraint, "groups"), puzzle.size()));
  std::vector<v1::Clone*> copies;
  for (const CellNumbers& group : groups) {
    for (size_t i = 1; i < group.size(); ++i) {
      if (copies.size() < i) copies.push_back(&AddClue<&Kind::mutable_clone>(puzzle));
      copies[i - 1]->add_cells(group.front());
      copies[i - 1]->add_copy(group[i]);
    }
  }
  return absl::OkStatus();
}

absl::Status ReadQuadruples(const Json& constraint, v1::Puzzle& puzzle) {
  for (const Json& source : MemberOf(constraint, "clues")) {
    NONET_ASSIGN_OR_RETURN(const CellNumbers cells,
                           CellsAtCorner(MemberOf(source, "corner"), puzzle.size()));
    if (!IsSet(MemberOf(source, "digits"))) continue;
    v1::Quadruple& quadruple = AddClue<&Kind::mutable_quadruple>(puzzle);
    SetNumbers(*quadruple.mutable_cells(), cells);
    for (const Json& digit : MemberOf(source, "digits"))
      quadruple.add_digits(NumberIn(digit).value_or(0));
  }
  return absl::OkStatus();
}

absl::Status ReadArrows(const Json& constraint, v1::Puzzle& puzzle) {
  for (const Json& source : MemberOf(constraint, "bulbsWithArrows")) {
    NONET_ASSIGN_OR_RETURN(CellNumbers bulb,
                           CellsWithIds(MemberOf(source, "bulbCells"), puzzle.size()));
    NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines,
                           ListsOfCells(MemberOf(source, "arrows"), puzzle.size()));
    std::ranges::sort(bulb);  // A pill reads in reading order, however it was drawn.
    for (const std::span<const int32_t> line : lines) {
      if (line.size() == 1) continue;
      v1::Arrow& arrow = AddClue<&Kind::mutable_arrow>(puzzle);
      SetNumbers(*arrow.mutable_bulb(), bulb);
      SetNumbers(*arrow.mutable_cells(), line.subspan(1));
    }
  }
  return absl::OkStatus();
}

std::span<const v1::Direction> DirectionsOf(const Json& slope) {
  static constexpr v1::Direction kRising[] = {v1::DIRECTION_UP_RIGHT, v1::DIRECTION_DOWN_LEFT};
  static constexpr v1::Direction kFalling[] = {v1::DIRECTION_UP_LEFT, v1::DIRECTION_DOWN_RIGHT};
  if (slope == 1) return kRising;
  if (slope == -1) return kFalling;
  return {};
}

template <auto Make, auto SetValue, bool kIsSlanted = false>
absl::Status ReadOutsideClues(const Json& constraint, v1::Puzzle& puzzle) {
  const Geometry geometry = Geometry::WithoutRegions(puzzle.size());
  for (const Json& source : MemberOf(constraint, "clues")) {
    NONET_ASSIGN_OR_RETURN(const Square square,
                           SquareInMargin(MemberOf(source, "outerCell"), puzzle.size()));
    const std::optional<int> value = NumberIn(MemberOf(source, "value"));
    const std::span<const v1::Direction> directions =
        kIsSlanted ? DirectionsOf(MemberOf(source, "diagonal")) : kStraightDirections;
    if (value && !AddOutsideClue<Make, SetValue>(square, directions, *value, geometry, puzzle))
      return NotA("a clue that points into the grid", source);
  }
  return absl::OkStatus();
}

struct Type {
  int number;
  std::string_view name;
  absl::Status (*read)(const Json& constraint,
                       v1::Puzzle& puzzle) = nullptr;  // null if Nonet lacks the rule
  bool is_drawing = false;
};

constexpr Type kTypes[] = {
    {0, "givens", ReadNothing},
    {1, "regions", ReadRegions},
    {10, "diagonal", ReadRule<v1::RULE_MAIN_DIAGONAL>},
    {11, "diagonal", ReadRule<v1::RULE_ANTI_DIAGONAL>},
    {12, "anti-king", ReadRule<v1::RULE_ANTI_KING>},
    {13, "anti-knight", ReadRule<v1::RULE_ANTI_KNIGHT>},
    {14, "disjoint groups", ReadDisjointGroups},
    {15, "non-consecutive", ReadNothing},
    {16, "global entropy"},
    {100, "even", ReadEachCell<&Kind::mutable_even>},
    {101, "odd", ReadEachCell<&Kind::mutable_odd>},
    {102, "maximum", ReadEachCell<&Kind::mutable_maximum>},
    {103, "minimum", ReadEachCell<&Kind::mutable_minimum>},
    {200, "difference", ReadSides<&Kind::mutable_white_dot, &v1::WhiteDot::set_difference, 1>},
    {201, "ratio", ReadSides<&Kind::mutable_black_dot, &v1::BlackDot::set_ratio, 2>},
    {202, "XV", ReadSides<&Kind::mutable_xv, &v1::Xv::set_sum, 0>},
    {300, "thermometer", ReadLines<&Kind::mutable_thermometer>},
    {301, "killer cage", ReadCages},
    {302, "clone", ReadClones},
    {303, "quadruple", ReadQuadruples},
    {304, "look-and-say cage"},
    {305, "different values", ReadArea<&Kind::mutable_extra_region>},
    {306, "counting circles"},
    {400, "renban", ReadRenbans},
    {401, "whispers", ReadLines<&Kind::mutable_whisper>},
    {402, "palindrome", ReadLines<&Kind::mutable_palindrome>},
    {403, "between line", ReadLines<&Kind::mutable_between_line>},
    {404, "region sum line", ReadRegionSumLines},
    {405, "sequence line"},
    {406, "entropic line", ReadGroupLines},
    {407, "lockout line"},
    {408, "arrow", ReadArrows},
    {409, "double arrow"},
    {500, "little killer",
     ReadOutsideClues<&Kind::mutable_little_killer, &v1::LittleKiller::set_sum, true>},
    {501, "sandwich", ReadOutsideClues<&Kind::mutable_sandwich, &v1::Sandwich::set_sum>},
    {502, "X-sum", ReadOutsideClues<&Kind::mutable_x_sum, &v1::XSum::set_sum>},
    {503, "skyscraper", ReadOutsideClues<&Kind::mutable_skyscraper, &v1::Skyscraper::set_count>},
    {504, "numbered room"},
    {600, "row indexer", ReadArea<&Kind::mutable_row_indexer>},
    {601, "column indexer", ReadArea<&Kind::mutable_column_indexer>},
    {1000, "script"},
    {2000, "drawn lines", ReadNothing, true},
    {2001, "drawn cages", ReadNothing, true},
    {2002, "drawn symbols", ReadNothing, true},
    {2003, "rows and columns", ReadNothing},
    {4000, "fog", ReadNothing, true},
    {4001, "fog", ReadNothing, true},
};

// The editor saves a constraint that was added and never drawn.
bool IsUnused(const Json& constraint) {
  constexpr std::string_view kLists[] = {"cells", "cages", "lines", "clues", "symbols"};
  return std::ranges::any_of(
      kLists, [&](std::string_view key) { return MemberOf(constraint, key) == Json::array(); });
}

// `lacked` gets the name of a rule that Nonet does not have.
absl::Status ReadConstraint(const Json& constraint, v1::Puzzle& puzzle, UnreadDrawings& unread,
                            std::vector<std::string>& lacked) {
  const Type* const type =
      std::ranges::find(kTypes, NumberIn(MemberOf(constraint, "type")).value_or(-1), &Type::number);
  if (type == std::end(kTypes)) {
    lacked.push_back(
        absl::StrCat("a constraint of type ", Quoted(TextIn(MemberOf(constraint, "type")))));
  } else if (const Json& script = MemberOf(constraint, "definition"); script.is_object()) {
    lacked.push_back(absl::StrCat(
        "the scripted constraint ",
        Quoted(TextIn(MemberOf(constraint.contains("name") ? constraint : script, "name")))));
  } else if (type->read == nullptr) {
    if (!IsUnused(constraint)) lacked.push_back(Quoted(type->name));
  } else if (type->is_drawing) {
    if (!IsUnused(constraint) || type->name == "fog")
      unread.Name(type->name, "constraints", constraint);
  } else if (const absl::Status status = type->read(constraint, puzzle);
             absl::IsUnimplemented(status)) {
    lacked.emplace_back(status.message());
  } else if (!status.ok()) {
    return absl::InvalidArgumentError(
        absl::StrCat("the constraint ", Quoted(type->name), " ", status.message()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadConstraints(const Json& constraints, v1::Puzzle& puzzle, UnreadDrawings& unread) {
  std::vector<const Json*> enabled;
  for (const Json& constraint : constraints) {
    if (!IsSet(MemberOf(constraint, "disabled"))) enabled.push_back(&constraint);
  }
  // Region sum lines depend on the regions, of which there are none until a constraint makes them.
  std::ranges::stable_partition(enabled,
                                [](const Json* each) { return each->contains("regions"); });
  puzzle.mutable_regions()->Resize(puzzle.size() * puzzle.size(), kNoRegion);

  std::vector<std::string> lacked;
  for (const Json* const constraint : enabled)
    NONET_RETURN_IF_ERROR(ReadConstraint(*constraint, puzzle, unread, lacked));
  std::ranges::sort(lacked);
  lacked.erase(std::ranges::unique(lacked).begin(), lacked.end());
  if (lacked.size() == 1) return LacksRule(lacked.front());
  if (!lacked.empty())
    return absl::InvalidArgumentError(
        absl::StrCat("it uses rules that Nonet does not have: ", absl::StrJoin(lacked, ", ")));
  NONET_RETURN_IF_ERROR(ReadNegatives(enabled, puzzle));
  RecognizeWindows(puzzle);
  std::ranges::sort(*puzzle.mutable_rules());
  return absl::OkStatus();
}

}  // namespace nonet
