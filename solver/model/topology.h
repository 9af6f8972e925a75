#ifndef NONET_SOLVER_MODEL_TOPOLOGY_H_
#define NONET_SOLVER_MODEL_TOPOLOGY_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "solver/model/bit_set.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"

namespace nonet {

enum class HouseKind : uint8_t { kRegion, kRow, kColumn, kDiagonal, kWindow };

constexpr bool IsLine(HouseKind kind) {
  return kind == HouseKind::kRow || kind == HouseKind::kColumn;
}

constexpr HouseKind Transposed(HouseKind kind) {
  if (!IsLine(kind)) return kind;
  return kind == HouseKind::kRow ? HouseKind::kColumn : HouseKind::kRow;
}

// Cells that hold every digit once. A cage is not a house.
struct House {
  HouseKind kind;
  std::vector<Cell> cells;
};

// Rules compiled to the three things that engines and techniques know about:
// houses, peers (cells that must differ) and cages with their sums. Immutable.
class Topology {
 public:
  static absl::StatusOr<std::shared_ptr<const Topology>> Create(Rules rules);

  // 9x9 with boxes and nothing else.
  static std::shared_ptr<const Topology> Classic();

  const Rules& rules() const { return rules_; }
  bool is_classic() const { return is_classic_; }

  int size() const { return rules_.size; }
  int cell_count() const { return size() * size(); }
  auto cells() const { return FirstN<Cell>(cell_count()); }
  DigitSet digits() const { return DigitSet::Below(size()); }

  // Regions come first, then rows, columns, diagonals and windows.
  const VectorBy<HouseId, House>& houses() const { return houses_; }
  HouseSet house_ids() const { return HouseSet::Below(static_cast<int>(houses_.size())); }
  const HouseSet& HousesOf(Cell cell) const { return houses_of_[cell]; }

  // Every cell that must differ from `cell`, for any reason, ascending.
  std::span<const Cell> PeersOf(Cell cell) const { return peers_[cell]; }

  std::span<const Cage> cages() const { return rules_.cages; }

 private:
  explicit Topology(Rules rules);

  Rules rules_;
  bool is_classic_;
  VectorBy<HouseId, House> houses_;
  VectorBy<Cell, HouseSet> houses_of_;
  VectorBy<Cell, std::vector<Cell>> peers_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_TOPOLOGY_H_
