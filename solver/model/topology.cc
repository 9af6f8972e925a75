#include "solver/model/topology.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/model/bit_set.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

bool AreClassic(const Rules& rules) {
  return rules.size == kClassicSize && rules.cages.empty() && !rules.main_diagonal &&
         !rules.anti_diagonal && !rules.windows && !rules.anti_knight && !rules.anti_king &&
         (rules.regions.empty() || rules.regions == BoxRegions(rules.size));
}

VectorBy<HouseId, House> ListHouses(const Rules& rules) {
  const int size = rules.size;
  VectorBy<HouseId, House> houses;
  const auto add = [&](HouseKind kind, auto nth_cell) {
    houses.push_back({.kind = kind, .cells = {}});
    houses.back().cells.reserve(size);
    for (int i = 0; i < size; ++i) houses.back().cells.emplace_back(nth_cell(i));
  };

  const std::vector<int> regions = rules.regions.empty() ? BoxRegions(size) : rules.regions;
  houses.resize(size, {.kind = HouseKind::kRegion, .cells = {}});
  for (const Cell cell : FirstN<Cell>(size * size)) {
    houses[HouseId(regions[cell.index()])].cells.push_back(cell);
  }
  for (int row = 0; row < size; ++row) {
    add(HouseKind::kRow, [&](int i) { return row * size + i; });
  }
  for (int column = 0; column < size; ++column) {
    add(HouseKind::kColumn, [&](int i) { return i * size + column; });
  }
  if (rules.main_diagonal) add(HouseKind::kDiagonal, [&](int i) { return i * (size + 1); });
  if (rules.anti_diagonal) add(HouseKind::kDiagonal, [&](int i) { return (i + 1) * (size - 1); });
  if (const std::optional<BoxShape> box = BoxShapeFor(size); box && rules.windows) {
    const int side = box->width;
    for (int top = 1; top + side < size; top += side + 1) {
      for (int left = 1; left + side < size; left += side + 1) {
        add(HouseKind::kWindow, [&](int i) { return (top + i / side) * size + left + i % side; });
      }
    }
  }
  return houses;
}

void MakeMutualPeers(std::span<const Cell> group, VectorBy<Cell, AnyCells>& peers) {
  AnyCells members;
  for (const Cell cell : group) members.Insert(cell);
  for (const Cell cell : group) peers[cell] |= members.Without(cell);
}

// Joins the cells that lie `down` rows and `across` columns apart, to either side.
void MakePeersByMove(int down, int across, int size, VectorBy<Cell, AnyCells>& peers) {
  for (int row = 0; row + down < size; ++row) {
    for (int column = 0; column < size; ++column) {
      for (const int other : {column - across, column + across}) {
        if (other < 0 || other >= size) continue;
        const Cell pair[] = {Cell(row * size + column), Cell((row + down) * size + other)};
        MakeMutualPeers(pair, peers);
      }
    }
  }
}

}  // namespace

Topology::Topology(Rules rules)
    : rules_(std::move(rules)),
      is_classic_(AreClassic(rules_)),
      houses_(ListHouses(rules_)),
      houses_of_(cell_count()),
      peers_(cell_count()) {
  VectorBy<Cell, AnyCells> peers(cell_count());
  for (const HouseId house : house_ids()) {
    for (const Cell cell : houses_[house].cells) houses_of_[cell].Insert(house);
    MakeMutualPeers(houses_[house].cells, peers);
  }
  for (const Cage& cage : cages()) MakeMutualPeers(cage.cells, peers);
  if (rules_.anti_king) MakePeersByMove(1, 1, size(), peers);
  if (rules_.anti_knight) {
    MakePeersByMove(1, 2, size(), peers);
    MakePeersByMove(2, 1, size(), peers);
  }
  for (const Cell cell : cells()) {
    peers_[cell].reserve(peers[cell].size());
    for (const Cell peer : peers[cell]) peers_[cell].push_back(peer);
  }
}

absl::StatusOr<std::shared_ptr<const Topology>> Topology::Create(Rules rules) {
  NONET_RETURN_IF_ERROR(ValidateRules(rules));
  return std::shared_ptr<const Topology>(new Topology(std::move(rules)));
}

std::shared_ptr<const Topology> Topology::Classic() {
  static const absl::NoDestructor<Topology> kClassic(Topology(Rules{}));
  // The pointer owns nothing, so threads that copy it share no counter.
  return {std::shared_ptr<const Topology>(), kClassic.get()};
}

}  // namespace nonet
