#ifndef NONET_GRADER_MEASURES_CLASSIC_WALKER_H_
#define NONET_GRADER_MEASURES_CLASSIC_WALKER_H_

#include <algorithm>
#include <optional>

#include "absl/status/statusor.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/numbering.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/classic/bands.h"
#include "grader/classic/basic_steps.h"
#include "grader/classic/classic_board.h"
#include "grader/classic/direct_subsets.h"
#include "grader/measures/ladder_walker.h"
#include "grader/measures/walk.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// Takes a classic puzzle's basic steps by itself. Most puzzles have no others, and are never
// renumbered.
class ClassicWalker {
 public:
  ClassicWalker(const Problem& problem, const Grid& solution, Rating ceiling, WorkMeter& meter)
      : problem_(problem),
        solution_(solution),
        ceiling_(ceiling),
        meter_(meter),
        truth_(PlacesIn(solution)),
        board_(problem.givens),
        as_ladder_has_it_(board_) {}

  Bands open() const { return board_.open; }
  bool is_finished() const { return IsEmpty(board_.open); }

  static AnyCells AsNumberedAtFirst(Bands cells) {
    AnyCells set;
    ForEachCellOf(cells, [&](Cell cell) { set.Insert(cell); });
    return set;
  }

  absl::StatusOr<bool> Scan(Walk& walk) {
    const std::optional<BasicSteps> steps = FindBasicSteps(board_, subsets_);
    if (!steps) return Climb(walk, std::min(ceiling_, RatingOf({v1::TECHNIQUE_CLAIMING})));
    const Rating rating = RatingOf(steps->method);
    if (rating > ceiling_) return Climb(walk, {});

    const int filled = steps->places_digits ? CountOf(UnionOf(steps->candidates)) : 0;
    walk.NoteUse(steps->method.technique, rating, std::max(1, filled));
    walk.scans.push_back({.rating = rating,
                          .open_cells = CountOf(board_.open),
                          .filled = filled,
                          .fillable = CountOf(steps->fillable)});
    Bands wrong = {};
    for (const Digit digit : ClassicDigits()) {
      wrong |= steps->candidates[digit] & (steps->places_digits ? ~truth_[digit] : truth_[digit]);
      board_.places[digit] &= ~steps->candidates[digit];
    }
    if (steps->places_digits) board_.Place(steps->candidates);
    if (!IsEmpty(wrong)) return StruckTrueDigit(rating);
    return true;
  }

 private:
  absl::StatusOr<bool> Climb(Walk& walk, Rating fruitless) {
    if (!ladder_) {
      // No easier technique depends on the order in which it searches.
      const bool needs_order = ceiling_ >= RatingOf({v1::TECHNIQUE_UNIQUE_RECTANGLE});
      const Topology& topology = *problem_.topology;
      ladder_.emplace(problem_, solution_,
                      needs_order ? CanonicalNumbering(topology, problem_.givens, solution_)
                                  : NaturalNumbering(topology),
                      ceiling_, meter_, nullptr);
      for (const Cell cell : solution_.cells()) old_cells_[ladder_->numbering().cells[cell]] = cell;
    }
    const Numbering& numbering = ladder_->numbering();
    Board<kSmallBoard>& theirs = ladder_->board();
    ForEachCellOf(as_ladder_has_it_.open & ~board_.open, [&](Cell cell) {
      theirs.Place(
          {.cell = numbering.cells[cell], .digit = numbering.digits[solution_.DigitAt(cell)]});
    });
    CandidateSet<kSmallBoard> before;
    for (const Digit digit : ClassicDigits()) {
      CellSet<kSmallBoard> struck;
      ForEachCellOf(as_ladder_has_it_.places[digit] & ~board_.places[digit] & board_.open,
                    [&](Cell cell) { struck.Insert(numbering.cells[cell]); });
      theirs.Eliminate(struck, numbering.digits[digit]);
      before[digit] = theirs.PlacesOf(numbering.digits[digit]);
    }

    const absl::StatusOr<bool> goes_on = ladder_->Scan(walk, fruitless);
    for (const Digit digit : ClassicDigits()) {
      for (const Cell cell : before[digit] - theirs.PlacesOf(numbering.digits[digit]))
        board_.places[digit] &= ~BandsOf(old_cells_[cell]);
    }
    board_.open = UnionOf(board_.places);
    as_ladder_has_it_ = board_;
    return goes_on;
  }

  const Problem& problem_;
  const Grid& solution_;
  Rating ceiling_;
  WorkMeter& meter_;
  BandsByDigit truth_;
  ClassicBoard board_;
  DirectSubsets subsets_;
  ClassicBoard as_ladder_has_it_;
  std::optional<LadderWalker<kSmallBoard>> ladder_;
  ArrayBy<Cell, Cell, kClassicCells> old_cells_;  // by the ladder's
};

}  // namespace nonet

#endif  // NONET_GRADER_MEASURES_CLASSIC_WALKER_H_
