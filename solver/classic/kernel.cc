// The 9x9 search: one depth-first search in each vector lane. A round
// propagates all lanes; then each lane that is dead, solved or stalled
// backtracks, reports or guesses; and a lane that is done takes the next question.

#include "solver/classic/kernel.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "solver/board/grid.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/search/engine.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/classic/kernel.cc"
#include "hwy/foreach_target.h"  // IWYU pragma: keep

#include "hwy/highway.h"
#include "solver/classic/branching-inl.h"
#include "solver/classic/frames-inl.h"
#include "solver/classic/lanes-inl.h"
#include "solver/classic/propagation-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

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
    for (uint64_t round = 1; !live_.empty(); ++round) {
      if (round % kRoundsBetweenChecks == 0 && context_.ShouldStop()) {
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
    // A guess settles a cell, so there are never more frames than cells.
    std::array<Frame, kClassicCells + 1> stack;
  };

  void RunRound() {
    const Standing standing = propagation_.RunRound();
    const LaneSet stalled = live_ - standing.dead - standing.solved - standing.advancing;
    if (!stalled.empty()) branching_.Rank(propagation_.cells());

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
    const int cell = branching_.CellFor(lane, frame);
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
    searches_[lane].answer.ending = ending;
    inquiry_.OnAnswer(lane, searches_[lane].answer);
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
    GridToFrame(*search.question->givens, frame);
    if (const auto& struck = search.question->struck) {
      frame.cells[struck->cell.index()] &= ~(1 << struck->digit.index());
    }
  }

  Propagation propagation_;
  Branching branching_;
  Inquiry& inquiry_;
  const Context& context_;
  bool stopping_ = false;
  LaneSet live_;
  LaneFrames tops_;
  Grid solution_;
  ArrayBy<Slot, Search, kLanes> searches_;
};

void RunLanes(Inquiry& inquiry, const Context& context) {
  std::make_unique<LaneSearches>(inquiry, context)->Run();
}

}  // namespace
}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

std::vector<Kernel> CompiledKernels() {
#define NONET_KERNEL(TARGET, NAMESPACE) {.highway_target = (TARGET), .run = &NAMESPACE::RunLanes},
  std::vector<Kernel> kernels = {HWY_VISIT_TARGETS(NONET_KERNEL)};
#undef NONET_KERNEL
  std::ranges::sort(kernels, {}, &Kernel::highway_target);  // Highway numbers the best lowest.
  // It lists its fallback twice.
  kernels.erase(std::ranges::unique(kernels, {}, &Kernel::highway_target).begin(), kernels.end());
  return kernels;
}

}  // namespace nonet
#endif  // HWY_ONCE
