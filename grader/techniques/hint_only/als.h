#ifndef NONET_GRADER_TECHNIQUES_HINT_ONLY_ALS_H_
#define NONET_GRADER_TECHNIQUES_HINT_ONLY_ALS_H_

#include <algorithm>
#include <vector>
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/techniques/rated/tight_sets.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// An almost locked set: n cells of a house with n + 1 digits.
template <Capacity kCapacity>
struct Als {
  CellSet<kCapacity> cells;
  DigitSet digits;
  CandidateSet<kCapacity> seen;  // the candidates that see all of their digit's places in the set
};

// Smallest first.
template <Capacity kCapacity>
std::vector<Als<kCapacity>> ListAlmostLockedSets(const Board<kCapacity>& board) {
  const Layout<kCapacity>& layout = board.layout();
  const int most_cells = layout.size() <= kClassicSize ? layout.size() : 3;
  const CellSet<kCapacity> singles = board.CellsWithCandidateCount(1);
  std::vector<Als<kCapacity>> sets;
  for (const HouseId house : layout.houses()) {
    ForEachSubset(board.OpenIn(house) - singles, most_cells, [&](const CellSet<kCapacity>& cells) {
      Als<kCapacity> set = {cells, board.CandidatesIn(cells), {}};
      if (set.digits.size() != cells.size() + 1 || layout.CommonHouses(cells).first() != house)
        return;
      for (const Digit digit : set.digits)
        set.seen.Insert(board, layout.CommonPeers(cells & board.PlacesOf(digit)), {digit});
      sets.push_back(set);
    });
  }
  std::ranges::stable_sort(sets, {}, [](const Als<kCapacity>& set) { return set.cells.size(); });
  return sets;
}

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_HINT_ONLY_ALS_H_
