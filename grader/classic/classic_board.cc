#include "grader/classic/classic_board.h"

#include <algorithm>
#include <array>
#include <span>

#include "grader/classic/bands.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

BandsByDigit PlacesIn(const Grid& grid) {
  std::array<Bands, 1 + kClassicSize> by_number = {};
  for (int i = 0; i < kClassicCells; ++i) by_number[grid.numbers()[i]] |= BandsOf(Cell(i));
  BandsByDigit places;
  std::ranges::copy(std::span(by_number).subspan<1>(), places.begin());
  return places;
}

Bands UnionOf(const BandsByDigit& places) {
  Bands all = {};
  for (const Bands cells : places) all |= cells;
  return all;
}

ClassicBoard::ClassicBoard(const Grid& givens) {
  places.fill(open);
  Place(PlacesIn(givens));
}

void ClassicBoard::Place(const BandsByDigit& digits) {
  open &= ~UnionOf(digits);
  for (const Digit digit : ClassicDigits()) places[digit] &= open & ~Sight(digits[digit]).in_any();
}

Bands ClassicBoard::CellsWithOneCandidate() const {
  Bands once = {};
  Bands twice = {};
  for (const Bands cells : places) {
    twice |= once & cells;
    once |= cells;
  }
  return once & ~twice;
}

void ClassicBoard::PlaceAllSingles() {
  for (Bands before = {}; !IsEmpty(open) && !IsEmpty(before ^ open);) {
    before = open;
    const Bands naked = CellsWithOneCandidate();
    BandsByDigit singles;
    for (const Digit digit : ClassicDigits())
      singles[digit] = places[digit] & (naked | ~Sight(places[digit]).in_all());
    Place(singles);
  }
}

}  // namespace nonet
