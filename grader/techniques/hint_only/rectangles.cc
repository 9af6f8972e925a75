#include "grader/techniques/hint_only/rectangles.h"

#include <algorithm>
#include <utility>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// `a` shares a row with `b` and a column with `c`, and lies opposite `d`.
struct Rectangle {
  Cell a, b, c, d;
};

template <Capacity kCapacity>
HouseId LineOf(const Layout<kCapacity>& layout, Cell cell, HouseKind kind) {
  return (layout.HousesOf(cell) & layout.HousesOfKind(kind)).first();
}

// Whether exchanging the digit of a and d with that of b and c would keep every rule.
template <Capacity kCapacity>
bool IsSwappable(const Layout<kCapacity>& layout, Rectangle r) {
  if (layout.clued_cells().Intersects({r.a, r.b, r.c, r.d})) return false;
  if ((layout.HousesOf(r.a) | layout.HousesOf(r.d)) !=
      (layout.HousesOf(r.b) | layout.HousesOf(r.c)))
    return false;
  return std::ranges::all_of(layout.distincts(), [&](const CellSet<kCapacity>& group) {
    return (group & CellSet<kCapacity>{r.a, r.d}).size() ==
           (group & CellSet<kCapacity>{r.b, r.c}).size();
  });
}

// Visits the swappable rectangles of `usable` cells with a corner at `a`.
template <Capacity kCapacity, typename Visit>
void ForEachRectangle(const Layout<kCapacity>& layout, Cell a, const CellSet<kCapacity>& usable,
                      Visit visit) {
  const auto along = [&](Cell cell, HouseKind kind) {
    return layout.CellsOf(LineOf(layout, cell, kind)).Without(cell) & usable;
  };
  for (const Cell b : along(a, HouseKind::kRow)) {
    for (const Cell c : along(a, HouseKind::kColumn)) {
      for (const Cell d : along(b, HouseKind::kColumn) & along(c, HouseKind::kRow)) {
        if (IsSwappable(layout, {a, b, c, d})) visit(Rectangle{a, b, c, d});
      }
    }
  }
}

}  // namespace

template <Capacity kCapacity>
void FindHiddenRectangles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  for (const Cell corner : board.CellsWithCandidateCount(2)) {
    const DigitSet pair = board.CandidatesOf(corner);
    const CellSet<kCapacity> parts[] = {{corner}};
    ForEachRectangle(layout, corner, board.open(), [&](Rectangle r) {
      const HouseId row = LineOf(layout, r.d, HouseKind::kRow);
      const HouseId column = LineOf(layout, r.d, HouseKind::kColumn);
      for (const Digit x : pair) {
        if ((board.PlacesIn(row, x) | board.PlacesIn(column, x)) !=
            CellSet<kCapacity>{r.b, r.c, r.d})
          continue;
        Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_HIDDEN_RECTANGLE},
                                .cells = {r.a, r.b, r.c, r.d},
                                .digits = pair,
                                .houses = {row, column},
                                .parts = parts};
        step.eliminations.Insert(board, {r.d}, pair.Without(x));
        sink.Offer(step);
      }
    });
  }
}

template <Capacity kCapacity>
void FindAvoidableRectangles(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  const CellSet<kCapacity> usable = layout.cells() - board.given();
  for (const Cell corner : usable - board.open()) {
    ForEachRectangle(layout, corner, usable, [&](Rectangle r) {
      const CellSet<kCapacity> cells = {r.a, r.b, r.c, r.d};
      const CellSet<kCapacity> open = cells & board.open();
      if (board.open().Contains(r.b)) std::swap(r.b, r.c);
      if (!open.Contains(r.d) || open.Contains(r.b)) return;
      const DigitSet x = board.DigitsOf(r.a);
      const DigitSet y = board.DigitsOf(r.b);
      if (!board.DigitsOf(r.c).ContainsAll(y) || !board.DigitsOf(r.d).ContainsAll(x)) return;
      Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_AVOIDABLE_RECTANGLE},
                              .cells = cells,
                              .digits = x | y,
                              .parts = {&open, 1}};
      if (open.has_one()) {
        step.eliminations.Insert(board, open, x);
      } else if (const DigitSet extras = board.CandidatesIn(open) - x - y; extras.has_one()) {
        step.eliminations.Insert(board, layout.CommonPeers(open), extras);
      }
      sink.Offer(step);
    });
  }
}

NONET_INSTANTIATE_FINDER(FindHiddenRectangles);
NONET_INSTANTIATE_FINDER(FindAvoidableRectangles);

}  // namespace nonet
