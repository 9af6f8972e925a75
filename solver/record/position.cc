#include "solver/record/position.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"

namespace nonet {

DigitSet Position::LegalIn(Cell cell) const {
  if (digits[cell]) return {};
  DigitSet legal = topology().AllowedIn(cell);
  for (const Cell peer : topology().PeersOf(cell)) {
    if (const std::optional<Digit> digit = digits[peer]) legal.Erase(*digit);
  }
  return legal;
}

DigitSet Position::CandidatesOf(Cell cell) const {
  return marks[cell].empty() ? LegalIn(cell) : LegalIn(cell) & marks[cell];
}

void Position::Place(Candidate placement) {
  digits.Set(placement.cell, placement.digit);
  marks[placement.cell] = {};
  for (const Cell peer : topology().PeersOf(placement.cell)) marks[peer].Erase(placement.digit);
}

absl::StatusOr<Position> ToPosition(const v1::Puzzle& puzzle) {
  Position position;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, position.problem));
  const Grid& givens = position.problem.givens;
  const v1::Progress& progress = puzzle.progress();
  const Geometry& geometry = position.topology().geometry();
  position.digits = Grid(geometry);
  position.marks.resize(givens.cell_count());
  if (!progress.entries().empty()) {
    if (const absl::Status status = position.digits.Parse(progress.entries(), geometry);
        !status.ok())
      return absl::InvalidArgumentError(absl::StrCat("progress.entries: ", status.message()));
  }
  if (!progress.marks().empty() && progress.marks_size() != givens.cell_count()) {
    return absl::InvalidArgumentError(absl::StrCat("progress.marks: there are ",
                                                   progress.marks_size(), " for ",
                                                   givens.cell_count(), " cells"));
  }
  for (const Cell cell : givens.cells()) {
    const auto fault = [&](std::string_view field, std::string_view cause) {
      return absl::InvalidArgumentError(
          absl::StrCat("progress.", field, ": ", geometry.NameOf(cell), cause));
    };
    if (givens[cell] && position.digits[cell] && givens[cell] != position.digits[cell])
      return fault("entries", " is given, and holds another digit");
    if (givens[cell]) position.digits.Set(cell, givens.DigitAt(cell));
    if (progress.marks().empty() || position.digits[cell]) continue;
    position.marks[cell] = DigitSet::FromBits(progress.marks(cell.index()));
    if (!position.topology().digits().ContainsAll(position.marks[cell]))
      return fault("marks", " has a digit that is too high");
  }
  return position;
}

bool HasSolutionAsEntries(const v1::Puzzle& puzzle) {
  if (puzzle.progress().entries().empty()) return false;
  const absl::StatusOr<Position> position = ToPosition(puzzle);
  return position.ok() && position->digits.Symbols() == puzzle.solution();
}

v1::Progress ProgressOf(const Position& position) {
  Grid entries = position.digits;
  for (const Cell cell : entries.cells()) {
    if (position.problem.givens[cell]) entries.Clear(cell);
  }
  v1::Progress progress;
  if (entries.CountFilled() > 0) progress.set_entries(entries.Symbols());
  if (std::ranges::all_of(position.marks, &DigitSet::empty)) return progress;
  for (const DigitSet marks : position.marks) progress.add_marks(marks.bits());
  return progress;
}

}  // namespace nonet
