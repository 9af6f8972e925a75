#ifndef NONET_GRADER_CLASSIC_DIRECT_SUBSETS_H_
#define NONET_GRADER_CLASSIC_DIRECT_SUBSETS_H_

#include <array>

#include "grader/classic/bands.h"
#include "grader/classic/classic_board.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// Finds the hidden pairs and triples that leave a single in their house. It remembers the houses
// that had none, and passes over them until they change.
class DirectSubsets {
 public:
  void Update(const ClassicBoard& board);

  // `count` is 2 or 3.
  BandsByDigit SinglesLeftBy(int count);

 private:
  static constexpr int kHouses = 3 * kClassicSize;  // rows, then boxes, then columns
  using House = Index<struct ClassicHouseTag>;
  // Cells of one house, as the bits of a band.
  using Spots = BitSet<Index<struct SpotTag>, kBandCells>;

  ArrayBy<Digit, ArrayBy<House, Spots, kHouses>, kClassicSize> spots_;
  BandsByDigit places_ = {};
  std::array<BitSet<House, kHouses>, 2> unsearched_;  // by count
};

}  // namespace nonet

#endif  // NONET_GRADER_CLASSIC_DIRECT_SUBSETS_H_
