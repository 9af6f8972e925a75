#include "tools/serve/pages/clue_editing.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "proto/web.pb.h"
#include "solver/language/scanner.h"
#include "solver/model/geometry.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/rulebook/definition.h"
#include "solver/rulebook/rulebook.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/rules/fields.h"
#include "solver/status_macros.h"
#include "tools/draw/rules/sketch.h"
#include "tools/formats/notation/clue_statement.h"
#include "tools/io/text/printable.h"
#include "tools/serve/pages/assignment.h"
#include "tools/serve/pages/clue_listing.h"

namespace nonet {
namespace {

using Cells = ClueForm::Cells;
using Numbers = ClueForm::Numbers;

absl::StatusOr<std::vector<int>> TypedNumbers(std::string_view text, const Definition& kind,
                                              int size) {
  const Numbers form = FormOf(kind).numbers;
  Scanner scanner(text);
  if (form == Numbers::kNone || (form == Numbers::kOptional && scanner.is_at_end()))
    return std::vector<int>();
  if (form == Numbers::kDigits) {
    absl::StatusOr<std::vector<int>> digits =
        TakeNumbers(scanner, kind.is_from_rulebook && size <= kClassicSize);
    if (digits.ok() && !digits->empty() && scanner.is_at_end()) return digits;
    return absl::InvalidArgumentError("give the clue's digits, such as 1 3 4");
  }
  const std::optional<int> number = scanner.TakeNumber();
  if (number && scanner.is_at_end()) return std::vector{*number};
  return absl::InvalidArgumentError("give the clue's number, in digits");
}

absl::StatusOr<std::vector<std::vector<int32_t>>> SelectedGroups(const v1::NewClue& typed,
                                                                 const Definition& kind) {
  std::vector<std::vector<int32_t>> groups;
  std::span<const int32_t> rest = typed.cells();
  const auto take = [&](size_t count) {
    groups.emplace_back(rest.first(count).begin(), rest.first(count).end());
    rest = rest.subspan(count);
  };
  for (Scanner scanner(typed.group_sizes()); !scanner.is_at_end(); scanner.Take(",")) {
    const int count = scanner.TakeNumber().value_or(0);
    if (count < 1 || count > std::ssize(rest))
      return absl::InvalidArgumentError(
          "give a number of cells for each group, within those selected");
    take(count);
  }
  if (groups.empty()) take(kind.ends == "arrow" ? 1 : (rest.size() + 1) / 2);
  if (!rest.empty()) take(rest.size());
  if (groups.size() < 2) return absl::InvalidArgumentError("select more cells");
  if (groups.size() > 2 && FormOf(kind).cells == Cells::kTwoLists)
    return absl::InvalidArgumentError("this kind has two groups of cells");
  return groups;
}

// From the first cell to the second, if they touch.
v1::Direction DirectionOf(std::span<const int32_t> cells, const Geometry& geometry) {
  const Square step = geometry.SquareOf(Cell(cells[1])) - geometry.SquareOf(Cell(cells[0]));
  for (int number = v1::DIRECTION_UP; number <= v1::Direction_MAX; ++number) {
    if (StepOf(static_cast<v1::Direction>(number)) == step)
      return static_cast<v1::Direction>(number);
  }
  return v1::DIRECTION_UNSPECIFIED;
}

// A kind that takes one cell gets a clue in each.
absl::StatusOr<std::vector<StatedClue>> CluesFrom(const v1::NewClue& typed,
                                                  const Topology& topology) {
  const auto own = topology.rules().definitions.find(typed.kind());
  StatedClue clue = {own != topology.rules().definitions.end()
                         ? own->second.get()
                         : TheRulebook().FindKind(typed.kind())};
  if (clue.kind == nullptr || clue.kind->name != typed.kind())
    return absl::InvalidArgumentError(
        absl::StrCat("no kind of clue is called ", Quoted(typed.kind())));
  NONET_ASSIGN_OR_RETURN(clue.numbers, TypedNumbers(typed.value(), *clue.kind, topology.size()));
  const Cells form = FormOf(*clue.kind).cells;
  if (form == Cells::kNone) return std::vector{clue};

  const auto is_cell = [&](int32_t cell) { return cell >= 0 && cell < topology.cell_count(); };
  if (!std::ranges::all_of(typed.cells(), is_cell) || typed.cells_size() > topology.cell_count())
    return absl::InvalidArgumentError("the selection has cells that the puzzle lacks");
  if (!v1::Direction_IsValid(typed.direction()))
    return absl::InvalidArgumentError("direction: it is unknown");
  const bool needs_direction =
      form == Cells::kOutside && typed.direction() == v1::DIRECTION_UNSPECIFIED;
  if (typed.cells_size() < (needs_direction ? 2 : 1))
    return absl::InvalidArgumentError(absl::StripSuffix(SelectionHelp(*clue.kind), "."));
  if (form == Cells::kOne) {
    std::vector<StatedClue> clues;
    for (const int32_t cell : typed.cells()) clues.push_back({clue.kind, clue.numbers, {{cell}}});
    return clues;
  }
  clue.groups = {{typed.cells().begin(), typed.cells().end()}};
  if (HasGroups(*clue.kind)) {
    NONET_ASSIGN_OR_RETURN(clue.groups, SelectedGroups(typed, *clue.kind));
  } else if (form == Cells::kOutside) {
    clue.direction =
        needs_direction ? DirectionOf(typed.cells(), topology.geometry()) : typed.direction();
    clue.groups.front().resize(1);
  }
  return std::vector{clue};
}

std::optional<ClueId> FindClue(std::string_view statement, const Topology& topology) {
  for (const ClueId id : topology.rules().clue_ids()) {
    if (StatementOf(Stated(id, topology), topology.geometry()) == statement) return id;
  }
  return std::nullopt;
}

// In these, `before` has the rules that the puzzle came with.
absl::Status AddClues(std::span<const StatedClue> clues, const Topology& before,
                      v1::Puzzle& puzzle) {
  bool has_added = false;
  for (const StatedClue& clue : clues) {
    if (FindClue(StatementOf(clue, before.geometry()), before)) continue;
    AddStatedClue(clue, puzzle);
    has_added = true;
  }
  if (!has_added) return absl::InvalidArgumentError("the puzzle has that clue already");
  Problem after;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, after));
  const absl::Status fault = SketchOf(*after.topology).fault;
  if (fault.ok() || !SketchOf(before).fault.ok()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("it cannot go there: ", fault.message()));
}

absl::Status AddTypedClue(const v1::NewClue& typed, const Topology& before, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const std::vector<StatedClue> clues, CluesFrom(typed, before));
  return AddClues(clues, before, puzzle);
}

void RemoveClue(ClueId clue, const Topology& before, v1::Puzzle& puzzle) {
  Rules rest = before.rules().Without(clue);
  // A setter's own rule stays, to be laid again.
  const Definition& kind = *Stated(clue, before).kind;
  const auto is_of_kind = [&](const v1::Constraint& other) {
    return other.defined().kind() == kind.name;
  };
  if (kind.is_from_rulebook && std::ranges::none_of(rest.All<v1::Constraint>(), is_of_kind))
    rest.definitions.erase(kind.name);
  WriteRules(rest, puzzle);
}

absl::Status Renumber(const v1::Renumbering& edit, const Topology& before, v1::Puzzle& puzzle) {
  const std::optional<ClueId> id = FindClue(edit.statement(), before);
  if (!id) return absl::InvalidArgumentError("that clue has been changed or removed");
  StatedClue clue = Stated(*id, before);
  NONET_ASSIGN_OR_RETURN(std::vector<int> numbers,
                         TypedNumbers(edit.value(), *clue.kind, before.size()));
  if (numbers == clue.numbers) return absl::OkStatus();
  clue.numbers = std::move(numbers);
  RemoveClue(*id, before, puzzle);
  return AddClues({&clue, 1}, before, puzzle);
}

absl::Status ApplyEdit(const v1::CluesRequest& request, const Topology& before,
                       v1::Puzzle& puzzle) {
  if (request.has_add()) return AddTypedClue(request.add(), before, puzzle);
  if (request.has_renumber()) return Renumber(request.renumber(), before, puzzle);
  if (request.has_assign()) {
    NONET_ASSIGN_OR_RETURN(v1::NewClue typed, TakeUnreadDrawing(request.assign().drawing(),
                                                                before.geometry(), puzzle));
    typed.set_kind(request.assign().kind());
    if (typed.kind().empty()) return absl::OkStatus();
    puzzle.mutable_reading()->add_understood(
        absl::StrCat(request.assign().drawing(), " as ", typed.kind(), ", by your choice"));
    return At(request.assign().drawing(), AddTypedClue(typed, before, puzzle));
  }
  if (const std::optional<ClueId> id =
          request.has_remove() ? FindClue(request.remove(), before) : std::nullopt)
    RemoveClue(*id, before, puzzle);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::CluesResponse> EditClues(const v1::CluesRequest& request) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(request.puzzle(), problem));
  v1::CluesResponse response;
  v1::Puzzle& puzzle = *response.mutable_puzzle() = ProblemPartOf(request.puzzle());
  CopyUnread(request.puzzle(), puzzle);
  if (request.puzzle().has_reading()) *puzzle.mutable_reading() = request.puzzle().reading();
  NONET_RETURN_IF_ERROR(ApplyEdit(request, *problem.topology, puzzle));
  SupplyGuards(puzzle);
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  ListClues(*problem.topology, response);
  return response;
}

}  // namespace nonet
