#ifndef NONET_GRADER_BOARD_BOARD_H_
#define NONET_GRADER_BOARD_BOARD_H_

#include <array>
#include <optional>

#include "grader/board/capacity.h"
#include "grader/board/digit_counts.h"
#include "grader/board/layout.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

// A puzzle part-way through solving, with full pencil marks. They can be read
// by cell or by digit. A filled cell has no candidates.
template <Capacity kCapacity>
class Board {
 public:
  using Cells = CellSet<kCapacity>;

  Board(const Layout<kCapacity>& layout, const Grid& givens)
      : layout_(&layout), open_(layout.cells()) {
    for (const Digit digit : layout.digits()) places_[digit] = open_;
    for (const Cell cell : givens.cells()) {
      if (const std::optional<Digit> digit = givens[cell]) {
        given_.Insert(cell);
        filled_[cell] = {*digit};
        places_[*digit] -= layout.PeersOf(cell);
      }
    }
    open_ -= given_;
    for (const Digit digit : layout.digits()) {
      for (const Cell cell : places_[digit] -= given_) candidates_[cell].Insert(digit);
    }
    for (const Cell cell : open_) {
      for (const HouseId house : layout.HousesOf(cell)) counts_[house].Add(candidates_[cell]);
    }
  }

  const Layout<kCapacity>& layout() const { return *layout_; }

  const Cells& open() const { return open_; }
  const Cells& given() const { return given_; }
  Cells OpenIn(HouseId house) const { return open_ & layout_->CellsOf(house); }

  DigitSet CandidatesOf(Cell cell) const { return candidates_[cell]; }
  DigitSet DigitsOf(Cell cell) const { return candidates_[cell] | filled_[cell]; }  // or its digit
  const Cells& PlacesOf(Digit digit) const { return places_[digit]; }
  Cells PlacesIn(HouseId house, Digit digit) const {
    return places_[digit] & layout_->CellsOf(house);
  }

  // How many places each digit has in the house.
  const DigitCounts<kCapacity.digits>& CountsIn(HouseId house) const { return counts_[house]; }

  // The digits that any of `cells` may hold.
  DigitSet CandidatesIn(const Cells& cells) const {
    DigitSet digits;
    for (const Cell cell : cells) digits |= candidates_[cell];
    return digits;
  }

  // `count` is from 1 to 4.
  Cells CellsWithCandidateCount(int count) const {
    std::array<Cells, 5> more_than;  // by count
    for (const Digit digit : layout_->digits()) {
      for (int i = count; i > 0; --i) more_than[i] |= more_than[i - 1] & places_[digit];
      more_than[0] |= places_[digit];
    }
    return more_than[count - 1] - more_than[count];
  }

  void Eliminate(const Cells& cells, Digit digit) {
    for (const Cell cell : cells& places_[digit]) Strike(cell, {digit});
    places_[digit] -= cells;
  }

  void Place(Candidate placement) {
    const auto [cell, digit] = placement;
    for (const Digit candidate : candidates_[cell]) places_[candidate].Erase(cell);
    Strike(cell, candidates_[cell]);
    filled_[cell] = {digit};
    open_.Erase(cell);
    Eliminate(layout_->PeersOf(cell), digit);
  }

 private:
  void Strike(Cell cell, DigitSet digits) {
    candidates_[cell] -= digits;
    for (const HouseId house : layout_->HousesOf(cell)) counts_[house].Remove(digits);
  }

  const Layout<kCapacity>* layout_;
  Cells open_;
  Cells given_;
  ArrayBy<Cell, DigitSet, kCapacity.cells> candidates_;
  ArrayBy<Cell, DigitSet, kCapacity.cells> filled_;
  ArrayBy<Digit, Cells, kCapacity.digits> places_;
  ArrayBy<HouseId, DigitCounts<kCapacity.digits>, kCapacity.houses> counts_;
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_BOARD_H_
