#include "tools/draw/characters/faces.h"

#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "solver/record/position.h"
#include "tools/draw/characters/canvas.h"

namespace nonet {

Faces FacesOf(const Position& position, bool shows_candidates) {
  Faces faces(position.digits.cell_count());
  for (const Cell cell : position.digits.cells()) {
    Face& face = faces[cell];
    face.digit = position.digits[cell];
    if (face.digit) face.style.ink = position.problem.givens[cell] ? Ink::kStrong : Ink::kEntry;
    for (const Digit digit : shows_candidates ? position.CandidatesOf(cell) : position.marks[cell])
      face.marks[digit] = {};
  }
  return faces;
}

void Highlight(const v1::Step& step, const Position& position, Faces& faces) {
  constexpr Shown kPattern = {Ink::kPattern, '*'};
  const auto mark = [&](int index, int number, Shown shown) {
    const Cell cell(index);
    // A cell of the pattern shows its candidates, even if the player has not marked them.
    for (const Digit digit : position.CandidatesOf(cell)) faces[cell].marks.try_emplace(digit);
    if (position.CandidatesOf(cell).Contains(DigitFromNumber(number)))
      faces[cell].marks[DigitFromNumber(number)] = shown;
  };
  for (const int cell : step.cells()) {
    faces[Cell(cell)].style =
        step.mistake() == v1::MISTAKE_UNSPECIFIED ? kPattern : Shown{Ink::kWrong, '!'};
    if (!step.links().empty()) continue;
    for (const int digit : step.digits()) mark(cell, digit, kPattern);
  }
  for (const v1::Link& link : step.links()) {
    for (const int cell : link.from_cells()) mark(cell, link.from_digit(), kPattern);
    for (const int cell : link.to_cells()) mark(cell, link.to_digit(), kPattern);
  }
  const auto conclude = [&](const v1::Candidate& candidate, Shown shown) {
    mark(candidate.cell(), candidate.digit(), shown);
    faces[Cell(candidate.cell())].style = shown;
  };
  for (const v1::Candidate& struck : step.eliminations()) conclude(struck, {Ink::kStruck, '-'});
  for (const v1::Candidate& placed : step.placements()) conclude(placed, {Ink::kPlaced, '+'});
}

}  // namespace nonet
