#include "tools/serve/pages/clue_listing.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/record/conversion.h"
#include "solver/rulebook/rulebook.h"
#include "solver/rulebook/sentences.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/rules/layouts.h"

namespace nonet {
namespace {

std::string LabelOfKind(const Definition& kind) {
  std::string label = kind.term;
  label.front() = absl::ascii_toupper(label.front());
  return label;
}

std::string_view WhatItTakes(const Definition& kind) {
  if (FormOf(kind).cells == ClueForm::Cells::kNone) return "nothing";
  if (FormOf(kind).cells == ClueForm::Cells::kOne) return "cell";
  if (kind.shape() == ClueShape::kLine || kind.shape() == ClueShape::kEdge) return "line";
  return kind.shape() == ClueShape::kGroups && kind.ends != "arrow" ? "strokes" : "stroke";
}

v1::ClueKind RecordOfKind(const Definition& kind, int size) {
  constexpr std::string_view kValueLabels[] = {"", "Number, if any", "Number", "Digits"};
  v1::ClueKind record;
  record.set_name(kind.name);
  record.set_label(LabelOfKind(kind));
  record.set_rule(SummaryOf(kind));
  record.set_help(SelectionHelp(kind));
  const ClueForm::Numbers numbers = FormOf(kind).numbers;
  const std::optional<int> usual = StatedClue{&kind}.ValueAt(size);
  record.set_value_label(usual && numbers == ClueForm::Numbers::kOptional
                             ? absl::StrCat("Number (", *usual, ")")
                             : std::string(kValueLabels[static_cast<int>(numbers)]));
  record.set_asks_for_value(numbers != ClueForm::Numbers::kNone && !usual);
  record.set_is_own(!kind.is_from_rulebook);
  record.set_takes(WhatItTakes(kind));
  if (HasGroups(kind))
    record.set_group_sizes_label(kind.ends == "arrow" ? "Cells in the circle (1)"
                                                      : "Cells in each group (half)");
  return record;
}

void ListKinds(const Topology& topology, v1::CluesResponse& response) {
  for (const auto& [name, own] : topology.rules().definitions) {
    if (!own->is_from_rulebook) *response.add_kinds() = RecordOfKind(*own, topology.size());
  }
  const int own_count = response.kinds_size();
  for (const Definition& kind : TheRulebook().kinds()) {
    const auto own = topology.rules().definitions.find(kind.name);
    if (own == topology.rules().definitions.end() || own->second->is_from_rulebook)
      *response.add_kinds() = RecordOfKind(kind, topology.size());
  }
  std::ranges::sort(response.mutable_kinds()->begin() + own_count, response.mutable_kinds()->end(),
                    {}, &v1::ClueKind::label);
}

void ListLayouts(v1::CluesResponse& response) {
  std::string_view last;
  for (const GridLayout& layout : KnownLayouts()) {
    if (std::exchange(last, layout.name) == layout.name) continue;
    v1::NamedLayout& record = *response.add_layouts();
    record.set_name(layout.name);
    for (const Square corner : layout.corners) {
      v1::GridCorner& grid = *record.add_grids();
      grid.set_row(corner.row);
      grid.set_column(corner.column);
    }
  }
}

}  // namespace

bool HasGroups(const Definition& kind) {
  return FormOf(kind).cells == ClueForm::Cells::kTwoLists ||
         FormOf(kind).cells == ClueForm::Cells::kLists;
}

std::string SelectionHelp(const Definition& kind) {
  // By `ClueShape`.
  constexpr std::string_view kByShape[] = {
      "Drag along it, from one end to the other.",
      "Drag over its cells.",
      "Click a cell, or drag over several.",
      "Drag from one cell to its neighbour.",
      "Drag over the cells around the corner.",
      "Drag inwards from the cell nearest the clue.",
      "Drag over its square of cells.",
      "Drag along one group of cells after another, and then press Add.",
      "It rules the whole grid."};
  if (kind.ends.empty() || kind.ends.ends_with('s'))
    return std::string(kByShape[static_cast<int>(kind.shape())]);
  return absl::StrCat("Drag from the ", kind.ends == "bulb" ? "bulb" : "circle", " to the tip.");
}

void ListClues(const Topology& topology, v1::CluesResponse& response) {
  ListKinds(topology, response);
  if (topology.size() == kClassicSize) ListLayouts(response);
  for (const ClueId id : topology.rules().clue_ids()) {
    v1::ListedClue& listed = *response.add_clues();
    const std::string& place = (*listed.mutable_clue() = RecordOf(id, topology)).place();
    const StatedClue clue = Stated(id, topology);
    listed.set_statement(StatementOf(clue, topology.geometry()));
    listed.set_kind(clue.kind->name);
    listed.set_value(absl::StrJoin(clue.numbers, " "));
    listed.set_label(absl::StrCat(LabelOfKind(*clue.kind), clue.numbers.empty() ? "" : " ",
                                  listed.value(), place.empty() ? "" : " at ", place));
  }
}

}  // namespace nonet
