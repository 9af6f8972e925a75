// The five things that every rule compiles to, and all that an engine knows. Each
// remembers the clue that it came from, unless it is part of the geometry.

#ifndef NONET_SOLVER_MODEL_PRIMITIVES_H_
#define NONET_SOLVER_MODEL_PRIMITIVES_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {

enum class HouseKind : uint8_t { kRegion, kRow, kColumn, kDiagonal, kExtra };

constexpr bool IsLine(HouseKind kind) {
  return kind == HouseKind::kRow || kind == HouseKind::kColumn;
}

constexpr HouseKind Transposed(HouseKind kind) {
  if (!IsLine(kind)) return kind;
  return kind == HouseKind::kRow ? HouseKind::kColumn : HouseKind::kRow;
}

// This cell holds one of these digits.
struct Mask {
  Cell cell;
  DigitSet digits;
  ClueId clue;
};

// These cells differ.
struct Distinct {
  absl::InlinedVector<Cell, kClassicSize> cells;
  std::optional<ClueId> clue;
};

// These cells differ, and so hold every digit once.
struct House {
  HouseKind kind;
  CellList cells;
  std::optional<ClueId> clue = std::nullopt;
};

// For each digit in one cell, the digits that another may hold.
using Partners = ArrayBy<Digit, DigitSet, kMaxSize>;

struct PairTable {
  Partners of_first{};
  Partners of_second{};
};
using TableId = Index<struct TableTag>;

// These two cells hold a pair from this table.
struct Pair {
  Cell first;
  Cell second;
  TableId table;
  ClueId clue;
  bool is_implied = false;  // by others, so that it is no part of an id
};

// These cells, with weights, make this total. Each has one term, and no weight is 0.
struct WeightedSum {
  struct Term {
    Cell cell;
    int weight;
  };

  // Whether the digits are simply added.
  bool is_plain() const {
    return std::ranges::all_of(terms, [](const Term& term) { return term.weight == 1; });
  }

  absl::InlinedVector<Term, 6> terms;
  int total;
  ClueId clue;
};

// A deterministic state machine that reads digits. It starts in state 0.
struct Automaton {
  struct Edge {
    DigitSet digits;
    int to;
  };
  struct State {
    std::vector<Edge> edges;
    bool accepts;
  };

  std::optional<int> Next(int state, Digit digit) const {
    for (const Edge& edge : states[state].edges) {
      if (edge.digits.Contains(digit)) return edge.to;
    }
    return std::nullopt;
  }

  std::vector<State> states;
};

// This state machine accepts these cells in order. No cell comes twice.
struct Sequence {
  CellList cells;
  Automaton automaton;
  ClueId clue;
};

// What people know a clue by.
struct ClueLabel {
  // Such as "the cage at r1c1". A clue without cells is "the ... rule".
  std::string NameIn(const Geometry& geometry) const;

  std::string_view kind;
  absl::InlinedVector<Cell, kClassicSize> cells = {};  // none if it rules the whole puzzle
  std::vector<int> numbers = {};                       // such as a total
};

// Each list is in the order of the clues.
struct Primitives {
  VectorBy<HouseId, House> houses;
  std::vector<Mask> masks;
  std::vector<Distinct> distincts;
  VectorBy<TableId, PairTable> tables;
  std::vector<Pair> pairs;
  std::vector<WeightedSum> sums;
  std::vector<Sequence> sequences;
  VectorBy<ClueId, ClueLabel> clues;
};

// Those of the geometry alone: its regions, and then each grid's rows and columns.
Primitives PrimitivesOf(const Geometry& geometry);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_PRIMITIVES_H_
