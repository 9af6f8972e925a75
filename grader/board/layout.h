#ifndef NONET_GRADER_BOARD_LAYOUT_H_
#define NONET_GRADER_BOARD_LAYOUT_H_

#include <array>
#include <span>
#include <vector>

#include "grader/board/capacity.h"
#include "grader/board/numbering.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {

// A topology as bit sets, under some numbering. Nothing may be read into a
// cell's number: only houses and peers say where it lies.
template <int kCapacity>
class Layout {
 public:
  using Cells = CellSet<kCapacity>;

  // Sums are derived from up to `most_houses` houses at once.
  Layout(const Topology& topology, const Numbering& numbering, int most_houses = kMaxSize);

  int size() const { return size_; }
  Cells cells() const { return Cells::Below(size_ * size_); }
  DigitSet digits() const { return DigitSet::Below(size_); }

  const HouseSet& houses() const { return houses_; }
  auto house_ids() const { return FirstN<HouseId>(houses_.size()); }  // faster to loop over
  const HouseSet& HousesOfKind(HouseKind kind) const { return by_kind_[static_cast<int>(kind)]; }
  const HouseSet& HousesOf(Cell cell) const { return houses_of_[cell]; }
  HouseKind KindOf(HouseId house) const { return kinds_[house]; }
  const Cells& CellsOf(HouseId house) const { return cells_of_[house]; }

  const Cells& PeersOf(Cell cell) const { return peers_[cell]; }

  // The cells that see every one of `group`.
  Cells CommonPeers(const Cells& group) const {
    Cells common = cells();
    for (const Cell cell : group) common &= peers_[cell];
    return common;
  }

  // The houses that hold every one of `group`.
  HouseSet CommonHouses(const Cells& group) const {
    HouseSet common = houses_;
    for (const Cell cell : group) common &= houses_of_[cell];
    return common;
  }

  std::span<const Cells> cages() const { return cages_; }
  std::span<const Sum> cage_sums() const { return cage_sums_; }
  std::span<const Sum> derived_sums() const { return derived_sums_; }

  // For a run of lines from an edge, and the regions that lie mostly in it: the
  // cells that only the one or only the other covers.
  struct Leftovers {
    HouseSet houses;
    Cells in_lines;
    Cells in_regions;
  };
  std::span<const Leftovers> leftovers() const { return leftovers_; }

  // Whether some cells must differ that share neither a house nor a cage.
  bool has_loose_peers() const { return has_loose_peers_; }

 private:
  static constexpr int kCells = kCapacity * kCapacity;

  void ListLeftovers(const Numbering& numbering);

  int size_;
  HouseSet houses_;
  std::array<HouseSet, static_cast<int>(HouseKind::kExtra) + 1> by_kind_;
  ArrayBy<HouseId, HouseKind, kMostHouses<kCapacity>> kinds_;
  ArrayBy<HouseId, Cells, kMostHouses<kCapacity>> cells_of_;
  ArrayBy<Cell, HouseSet, kCells> houses_of_;
  ArrayBy<Cell, Cells, kCells> peers_;
  std::vector<Cells> cages_;
  std::vector<Sum> cage_sums_;
  std::vector<Sum> derived_sums_;
  std::vector<Leftovers> leftovers_;
  bool has_loose_peers_;
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_LAYOUT_H_
