#include "grader/hints/step_record.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "grader/board/capacity.h"
#include "grader/explanation/deduction.h"
#include "grader/explanation/names.h"
#include "grader/explanation/reasons.h"
#include "grader/mistakes.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/record/position.h"

namespace nonet {
namespace {

void AddCandidate(Candidate candidate, google::protobuf::RepeatedPtrField<v1::Candidate>& list) {
  v1::Candidate& added = *list.Add();
  added.set_cell(candidate.cell.index());
  added.set_digit(NumberOf(candidate.digit));
}

void AddCells(const AnyCells& cells, google::protobuf::RepeatedField<int32_t>& list) {
  for (const Cell cell : cells) list.Add(cell.index());
}

std::string WhereToLook(const Deduction& deduction, const Position& position, const Names& names) {
  if (!deduction.houses.empty() && deduction.houses.size() <= 2)
    return absl::StrCat("Look at ", names.Of(deduction.houses), ".");
  const auto is_local = [&](ClueId clue) {
    return !position.topology().primitives().clues[clue].cells.empty();
  };
  if (!deduction.clues.empty() && deduction.clues.size() <= 2 &&
      std::ranges::all_of(deduction.clues, is_local))
    return absl::StrCat("Look at ", names.Of(deduction.clues), ".");
  if (deduction.clues.empty() && deduction.cells.has_several() && deduction.digits.has_one())
    return absl::StrCat("Look at the places for ", names.Of(deduction.digits), ".");
  const auto home_of = [&](Cell cell) { return position.topology().HousesOf(cell).front(); };
  AnyHouses regions;
  for (const Cell cell : deduction.cells) regions.Insert(home_of(cell));
  if (regions.size() > 3)
    regions = {home_of(
        (deduction.struck_cells().empty() ? deduction.cells : deduction.struck_cells()).first())};
  return absl::StrCat("Look at ", names.Of(regions), ".");
}

std::string MoveText(const Deduction& deduction, const Names& names) {
  if (deduction.placement)
    return absl::StrCat("Put ", Names::Of(deduction.placement->digit), " in ",
                        names.Of(deduction.placement->cell), ".");
  std::map<Digit, AnyCells> cells_by_digit;
  for (const auto [cell, digit] : deduction.eliminations) cells_by_digit[digit].Insert(cell);
  std::map<AnyCells, DigitSet> digits_by_cells;
  for (const auto& [digit, cells] : cells_by_digit) digits_by_cells[cells].Insert(digit);
  std::vector<std::string> clauses;
  clauses.reserve(digits_by_cells.size());
  for (const auto& [cells, digits] : digits_by_cells)
    clauses.push_back(absl::StrCat(names.Of(digits), " from ", names.Of(cells)));
  std::ranges::sort(clauses);
  return absl::StrCat("Remove ", absl::StrJoin(clauses, "; "), ".");
}

void AddLinks(const Deduction& deduction, v1::Step& step) {
  // With parts, the chain of any other technique only says where almost locked sets touch.
  const bool has_links = deduction.parts.empty() || deduction.technique == v1::TECHNIQUE_ALS_CHAIN;
  for (size_t i = 1; has_links && i < deduction.chain.size(); ++i) {
    v1::Link& link = *step.add_links();
    AddCells(deduction.chain[i - 1].cells, *link.mutable_from_cells());
    link.set_from_digit(NumberOf(deduction.chain[i - 1].digit));
    AddCells(deduction.chain[i].cells, *link.mutable_to_cells());
    link.set_to_digit(NumberOf(deduction.chain[i].digit));
    link.set_is_strong(i % 2 == 1);
  }
}

v1::Step MistakeAt(v1::Mistake mistake, Candidate candidate, const Position& position) {
  const Names names(position.topology());
  v1::Step step = MistakeTemplate(mistake);
  step.add_cells(candidate.cell.index());
  step.add_digits(NumberOf(candidate.digit));
  const std::span<const Cell> peers = position.topology().PeersOf(candidate.cell);
  const auto twin =
      std::ranges::find(peers, candidate.digit, [&](Cell peer) { return position.digits[peer]; });
  if (mistake == v1::MISTAKE_WRONG_ENTRY && twin != peers.end())
    step.set_reason(absl::StrCat("The {digit} in {cell} clashes with ", names.Of(*twin), "."));
  for (std::string* const text : {step.mutable_where(), step.mutable_reason(), step.mutable_move()})
    absl::StrReplaceAll(
        {{"{house}", names.Of(position.topology().HousesOf(candidate.cell).front())},
         {"{cell}", names.Of(candidate.cell)},
         {"{digit}", Names::Of(candidate.digit)}},
        text);
  return step;
}

}  // namespace

v1::Step RecordOf(const Deduction& deduction, const Position& position) {
  const Names names(position.topology());
  v1::Step step;
  step.set_technique(deduction.technique);
  step.set_where(WhereToLook(deduction, position, names));
  step.set_name(TechniqueTitle(deduction.technique));
  step.set_reason(ReasonFor(deduction, position));
  step.set_move(MoveText(deduction, names));
  AddCells(deduction.cells, *step.mutable_cells());
  for (const Digit digit : deduction.digits) step.add_digits(NumberOf(digit));
  for (const HouseId id : deduction.houses) {
    v1::House& house = *step.add_houses();
    house.set_name(names.Of(id));
    for (const Cell cell : position.topology().houses()[id].cells) house.add_cells(cell.index());
  }
  for (const ClueId clue : deduction.clues) *step.add_clues() = RecordOf(clue, position.topology());
  AddLinks(deduction, step);
  if (deduction.placement) AddCandidate(*deduction.placement, *step.mutable_placements());
  for (const Candidate candidate : deduction.eliminations)
    AddCandidate(candidate, *step.mutable_eliminations());
  return step;
}

std::vector<v1::Step> MistakesIn(const Position& position, const Grid& solution) {
  std::vector<v1::Step> steps;
  for (const Cell cell : solution.cells()) {
    if (position.digits[cell] && position.digits[cell] != solution[cell])
      steps.push_back(
          MistakeAt(v1::MISTAKE_WRONG_ENTRY, {cell, position.digits.DigitAt(cell)}, position));
  }
  for (const Cell cell : solution.cells()) {
    if (!position.marks[cell].empty() && !position.marks[cell].Contains(solution.DigitAt(cell)))
      steps.push_back(
          MistakeAt(v1::MISTAKE_MISSING_MARK, {cell, solution.DigitAt(cell)}, position));
  }
  return steps;
}

}  // namespace nonet
