// The search for many puzzles: one depth-first search in each vector lane. A round
// propagates all lanes; then each lane that is dead, solved or stalled
// backtracks, reports or guesses; and a lane that is done takes the next question.

#if defined(NONET_SOLVER_CLASSIC_LANE_SEARCHES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SOLVER_CLASSIC_LANE_SEARCHES_INL_H_
#undef NONET_SOLVER_CLASSIC_LANE_SEARCHES_INL_H_
#else
#define NONET_SOLVER_CLASSIC_LANE_SEARCHES_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstdint>

#include "hwy/highway.h"
#include "solver/classic/frames-inl.h"
#include "solver/classic/guess-inl.h"
#include "solver/classic/lanes-inl.h"
#include "solver/classic/propagation-inl.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

class LaneSearches {
 public:
  LaneSearches(Inquiry& inquiry, const Context& context) : inquiry_(inquiry), context_(context) {}

  void Run() {
    stopping_ = context_.ShouldStop();
    for (const Slot lane : LaneSet::Below(kLanes)) {
      searches_[lane].stack[0] = {};
      TakeNextQuestion(lane);
    }
    FramesToLanes(tops_, propagation_.cells());
    while (!live_.empty()) {
      if (++round_ % kRoundsBetweenChecks == 0 && context_.ShouldStop()) {
        stopping_ = true;
        for (const Slot lane : live_) Finish(lane, Ending::kStopped);
      } else {
        RunRound();
      }
    }
  }

 private:
  static constexpr int kRoundsBetweenChecks = 256;

  struct Search {
    const Question* question;
    Answer answer;
    uint64_t dead_ends;
    uint64_t first_round;
    // A guess settles a cell, so there are never more frames than cells.
    std::array<Frame, kClassicCells + 1> stack;
  };

  void RunRound() {
    const Standing standing = propagation_.RunRound();
    const LaneSet stalled = live_ - standing.dead - standing.solved - standing.advancing;
    if (!stalled.empty()) bids_ = propagation_.HighestBids();

    // Every lane is saved to its top frame and reloaded from it, so moving the
    // top is all that a push, a pop or a new question takes.
    LanesToFrames(propagation_.cells(), tops_);
    for (const Slot lane : standing.dead& live_) OnDeadEnd(lane);
    for (const Slot lane : standing.solved& live_) OnSolution(lane);
    FramesToLanes(tops_, propagation_.cells());
    for (const Slot lane : stalled) Guess(lane);
  }

  // The lane goes on with the cell's lowest digit; its frame keeps the others.
  void Guess(Slot lane) {
    Frame& frame = *tops_[lane];
    const int cell = CellToGuess(bids_[lane], [&](int i) { return frame.cells[i]; });
    const uint16_t digits = frame.cells[cell];
    frame.cells[cell] = digits & (digits - 1);
    propagation_.cells()[cell][lane] = digits & -digits;

    Search& search = searches_[lane];
    ++search.answer.guesses;
    const auto depth = static_cast<int>(++tops_[lane] - search.stack.data());
    search.answer.depth = std::max(search.answer.depth, depth);
  }

  void OnDeadEnd(Slot lane) {
    Search& search = searches_[lane];
    if (++search.dead_ends > search.question->budget) {
      Finish(lane, Ending::kOutOfBudget);
    } else {
      Backtrack(lane);
    }
  }

  void OnSolution(Slot lane) {
    Search& search = searches_[lane];
    search.dead_ends = 0;
    if (++search.answer.solutions <= search.question->solutions_wanted) {
      FrameToGrid(*tops_[lane], solution_);
      inquiry_.OnSolution(lane, solution_);
    }
    if (search.answer.solutions >= search.question->limit) {
      Finish(lane, Ending::kReachedLimit);
    } else {
      Backtrack(lane);
    }
  }

  void Backtrack(Slot lane) {
    if (tops_[lane] == searches_[lane].stack.data()) {
      Finish(lane, Ending::kCountedAll);
    } else {
      --tops_[lane];
    }
  }

  void Finish(Slot lane, Ending ending) {
    Search& search = searches_[lane];
    search.answer.ending = ending;
    search.answer.passes = (round_ - search.first_round) * Propagation::kPasses;
    inquiry_.OnAnswer(lane, search.answer);
    TakeNextQuestion(lane);
  }

  void TakeNextQuestion(Slot lane) {
    Search& search = searches_[lane];
    Frame& frame = search.stack[0];
    tops_[lane] = &frame;
    while ((search.question = inquiry_.Ask(lane)) != nullptr && stopping_) {
      inquiry_.OnAnswer(lane, {.ending = Ending::kStopped});
    }
    if (search.question == nullptr) {
      live_.Erase(lane);
      return;
    }
    live_.Insert(lane);
    search.answer = {};
    search.dead_ends = 0;
    search.first_round = round_;
    GridToFrame(*search.question->givens, frame);
    if (const auto& struck = search.question->struck) {
      frame.cells[struck->cell.index()] &= ~(1 << struck->digit.index());
    }
  }

  Propagation propagation_;
  PerLane bids_;
  Inquiry& inquiry_;
  const Context& context_;
  bool stopping_ = false;
  uint64_t round_ = 0;
  LaneSet live_;
  LaneFrames tops_;
  Grid solution_;
  ArrayBy<Slot, Search, kLanes> searches_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // NONET_SOLVER_CLASSIC_LANE_SEARCHES_INL_H_
