#include "tools/formats/fpuzzles/read_clues.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/rules/fields.h"
#include "solver/status_macros.h"
#include "tools/formats/fpuzzles/item.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using Kind = v1::Constraint;

template <auto Make>
absl::Status ReadOneCell(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const int32_t cell, item.OnlyCell());
  AddClue<Make>(puzzle).set_cell(cell);
  return absl::OkStatus();
}

template <auto Make>
absl::Status ReadArea(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  if (!cells.empty()) SetNumbers(*AddClue<Make>(puzzle).mutable_cells(), cells);
  return absl::OkStatus();
}

template <auto Make>
absl::Status ReadLines(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines, item.Lines());
  for (const CellNumbers& line : lines) SetNumbers(*AddClue<Make>(puzzle).mutable_cells(), line);
  return absl::OkStatus();
}

template <auto Make, auto SetValue>
absl::Status ReadDot(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  NONET_ASSIGN_OR_RETURN(const std::optional<int> value, item.Value());
  auto& dot = AddClue<Make>(puzzle);
  SetNumbers(*dot.mutable_cells(), cells);
  if (value) (dot.*SetValue)(*value);
  return absl::OkStatus();
}

template <auto Make, auto SetValue>
absl::Status ReadMarginClue(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const Square square, item.MarginSquare());
  NONET_ASSIGN_OR_RETURN(const std::optional<int> value, item.Value());
  if (!value) return absl::OkStatus();
  const bool is_beside =
      AddOutsideClue<Make, SetValue>(square, kStraightDirections, *value, item.geometry(), puzzle);
  return is_beside ? absl::OkStatus() : NotA("beside a row or column", item["cell"]);
}

absl::Status ReadLittleKiller(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const Square square, item.MarginSquare());
  NONET_ASSIGN_OR_RETURN(const std::optional<int> sum, item.Value());
  if (!sum) return absl::OkStatus();
  const auto* const slant = std::ranges::find_if(
      kSlants, [&](const Slant& each) { return item["direction"] == each.name; });
  if (slant == std::end(kSlants)) return NotA("a direction: UL, UR, DL or DR", item["direction"]);
  const Square step = StepOf(slant->direction);
  const CellList diagonal = item.geometry().Ray(square + step, step);
  if (diagonal.empty()) return absl::InvalidArgumentError("points away from the grid");
  if (IsSet(item["cells"])) {
    NONET_ASSIGN_OR_RETURN(const CellNumbers listed, item.Cells());
    if (!std::ranges::is_permutation(listed, diagonal | std::views::transform(&Cell::index)))
      return absl::InvalidArgumentError("lists other cells than those that it points along");
  }
  v1::LittleKiller& clue = AddClue<&Kind::mutable_little_killer>(puzzle);
  clue.set_cell(diagonal.front().index());
  clue.set_direction(slant->direction);
  clue.set_sum(*sum);
  return absl::OkStatus();
}

absl::Status ReadCage(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  const absl::StatusOr<std::optional<int>> sum = item.Value();
  if (!sum.ok() || sum->value_or(0) < 0) return NotA("a sum", item["value"]);
  if (item[kOriginKey] == kExtraRegionOrigin && !*sum)
    return ReadArea<&Kind::mutable_extra_region>(item, puzzle);
  v1::Cage& cage = *puzzle.add_cages();
  SetNumbers(*cage.mutable_cells(), cells);
  if (sum->value_or(0) != 0) cage.set_sum(**sum);
  return absl::OkStatus();
}

absl::Status ReadArrows(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers bulb, item.Cells());
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines, item.Lines());
  for (const std::span<const int32_t> line : lines) {
    if (std::ranges::count(bulb, line.front()) == 0)
      return absl::InvalidArgumentError("has a line that does not start in its bulb");
    if (line.size() == 1) continue;
    v1::Arrow& arrow = AddClue<&Kind::mutable_arrow>(puzzle);
    SetNumbers(*arrow.mutable_bulb(), bulb);
    SetNumbers(*arrow.mutable_cells(), line.subspan(1));
  }
  return absl::OkStatus();
}

absl::Status ReadWhispers(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines, item.Lines());
  NONET_ASSIGN_OR_RETURN(const std::optional<int> difference, item.Value());
  for (const CellNumbers& line : lines) {
    v1::Whisper& whisper = AddClue<&Kind::mutable_whisper>(puzzle);
    SetNumbers(*whisper.mutable_cells(), line);
    if (difference) whisper.set_difference(*difference);
  }
  return absl::OkStatus();
}

absl::Status ReadXv(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  const Json& letter = item["value"];
  if (!IsSet(letter)) return absl::OkStatus();
  const bool is_x = letter == "X" || letter == "x";
  if (!is_x && letter != "V" && letter != "v") return NotA("X or V", letter);
  v1::Xv& xv = AddClue<&Kind::mutable_xv>(puzzle);
  SetNumbers(*xv.mutable_cells(), cells);
  xv.set_sum(is_x ? 10 : 5);
  return absl::OkStatus();
}

absl::Status ReadQuadruple(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  NONET_ASSIGN_OR_RETURN(const std::vector<int32_t> digits, item.Numbers("values"));
  if (digits.empty())
    return IsSet(item["value"]) ? NotA("a list of 'values'", item["value"]) : absl::OkStatus();
  v1::Quadruple& quadruple = AddClue<&Kind::mutable_quadruple>(puzzle);
  SetNumbers(*quadruple.mutable_cells(), cells);
  SetNumbers(*quadruple.mutable_digits(), digits);
  return absl::OkStatus();
}

absl::Status ReadClone(const Item& item, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const CellNumbers cells, item.Cells());
  NONET_ASSIGN_OR_RETURN(const CellNumbers copy, item.Cells("cloneCells"));
  v1::Clone& clone = AddClue<&Kind::mutable_clone>(puzzle);
  SetNumbers(*clone.mutable_cells(), cells);
  SetNumbers(*clone.mutable_copy(), copy);
  return absl::OkStatus();
}

struct ListKey {
  std::string_view key;
  absl::Status (*read)(const Item& item, v1::Puzzle& puzzle);
};

constexpr ListKey kListKeys[] = {
    {"killercage", ReadCage},
    {"thermometer", ReadLines<&Kind::mutable_thermometer>},
    {"arrow", ReadArrows},
    {"difference", ReadDot<&Kind::mutable_white_dot, &v1::WhiteDot::set_difference>},
    {"ratio", ReadDot<&Kind::mutable_black_dot, &v1::BlackDot::set_ratio>},
    {"xv", ReadXv},
    {"whispers", ReadWhispers},
    {"renban", ReadLines<&Kind::mutable_renban>},
    {"palindrome", ReadLines<&Kind::mutable_palindrome>},
    {"betweenline", ReadLines<&Kind::mutable_between_line>},
    {"regionsumline", ReadLines<&Kind::mutable_region_sum_line>},
    {"entropicline", ReadLines<&Kind::mutable_entropic_line>},
    {"modularline", ReadLines<&Kind::mutable_modular_line>},
    {"zipperline", ReadLines<&Kind::mutable_zipper_line>},
    {"littlekillersum", ReadLittleKiller},
    {"sandwichsum", ReadMarginClue<&Kind::mutable_sandwich, &v1::Sandwich::set_sum>},
    {"xsum", ReadMarginClue<&Kind::mutable_x_sum, &v1::XSum::set_sum>},
    {"skyscraper", ReadMarginClue<&Kind::mutable_skyscraper, &v1::Skyscraper::set_count>},
    {"quadruple", ReadQuadruple},
    {"odd", ReadOneCell<&Kind::mutable_odd>},
    {"even", ReadOneCell<&Kind::mutable_even>},
    {"maximum", ReadOneCell<&Kind::mutable_maximum>},
    {"minimum", ReadOneCell<&Kind::mutable_minimum>},
    {"clone", ReadClone},
    {"rowindexer", ReadArea<&Kind::mutable_row_indexer>},
    {"columnindexer", ReadArea<&Kind::mutable_column_indexer>},
    {"boxindexer", ReadArea<&Kind::mutable_box_indexer>},
    {"extraregion", ReadArea<&Kind::mutable_extra_region>},
};

absl::Status ReadList(const ListKey& list, const Json& items, const Geometry& geometry,
                      v1::Puzzle& puzzle) {
  if (!IsSet(items)) return absl::OkStatus();
  if (!items.is_array())
    return absl::InvalidArgumentError(absl::StrCat("'", list.key, "' is not a list"));
  for (size_t i = 0; i < items.size(); ++i) {
    const absl::Status status = list.read(Item(items[i], geometry), puzzle);
    if (!status.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat("item ", i + 1, " of '", list.key, "' ", status.message()));
    }
  }
  return absl::OkStatus();
}

absl::Status ReadFlags(const Json& object,
                       absl::FunctionRef<bool(std::string_view key)> is_read_elsewhere,
                       v1::Puzzle& puzzle) {
  for (const auto& [key, value] : object.items()) {
    if (!IsSet(value) || is_read_elsewhere(key) || key == "negative" ||
        std::ranges::count(kListKeys, key, &ListKey::key) > 0)
      continue;
    const auto* const named_rule = std::ranges::find(kRuleKeys, key, &RuleKey::key);
    if (named_rule != std::end(kRuleKeys)) {
      puzzle.add_rules(named_rule->rule);
    } else if (key == "nonconsecutive") {
      AddClue<&Kind::mutable_non_consecutive>(puzzle);
    } else if (key == "disjointgroups") {
      AddClue<&Kind::mutable_disjoint_groups>(puzzle);
    } else {
      return LacksRule(Quoted(key));
    }
    if (value != true && value != 1 && value != "true")
      return absl::InvalidArgumentError(absl::StrCat("'", key, "' is not true or false"));
  }
  for (const Json& word : MemberOf(object, "negative")) {
    if (word == "ratio") {
      AddClue<&Kind::mutable_all_black_dots_given>(puzzle);
    } else if (word == "xv") {
      AddClue<&Kind::mutable_all_xv_given>(puzzle);
    } else if (IsSet(word)) {
      return LacksRule(Quoted(absl::StrCat("negative: ", word.dump())));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadClues(const Json& object,
                       absl::FunctionRef<bool(std::string_view key)> is_read_elsewhere,
                       v1::Puzzle& puzzle) {
  NONET_RETURN_IF_ERROR(ReadFlags(object, is_read_elsewhere, puzzle));
  const Geometry geometry = Geometry::WithoutRegions(puzzle.size());
  for (const ListKey& list : kListKeys) {
    NONET_RETURN_IF_ERROR(ReadList(list, MemberOf(object, list.key), geometry, puzzle));
  }
  RecognizeWindows(puzzle);
  std::ranges::sort(*puzzle.mutable_rules());
  return absl::OkStatus();
}

}  // namespace nonet
