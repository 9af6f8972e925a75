#ifndef NONET_GRADER_CLASSIC_CLASSIC_BOARD_H_
#define NONET_GRADER_CLASSIC_CLASSIC_BOARD_H_

#include "grader/classic/bands.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

using BandsByDigit = ArrayBy<Digit, Bands, kClassicSize>;

inline auto ClassicDigits() { return FirstN<Digit>(kClassicSize); }

BandsByDigit PlacesIn(const Grid& grid);
Bands UnionOf(const BandsByDigit& places);

// What a `Board` is for any puzzle: the places left to each digit. A filled cell has none.
struct ClassicBoard {
  explicit ClassicBoard(const Grid& givens);

  void Place(const BandsByDigit& digits);
  Bands CellsWithOneCandidate() const;
  // The position must have a solution.
  void PlaceAllSingles();

  Bands open = {kWholeBand, kWholeBand, kWholeBand, 0};
  BandsByDigit places;
};

}  // namespace nonet

#endif  // NONET_GRADER_CLASSIC_CLASSIC_BOARD_H_
