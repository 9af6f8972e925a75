#include "grader/techniques/clues/clashes.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/techniques/clues/scope_view.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// All that a round strikes is found before any of it goes, so no order matters.
template <Capacity kCapacity>
class Supposition {
 public:
  Supposition(const Board<kCapacity>& board, Candidate supposed)
      : board_(board), layout_(board.layout()), struck_(RivalsOf(board, supposed)) {}

  // Returns false if something is left with no way.
  bool PlayRound(bool is_last, WorkMeter& meter) {
    CellSet<kCapacity> changed;
    for (const Digit digit : layout_.digits()) {
      changed |= struck_[digit];
      board_.Eliminate(std::exchange(struck_[digit], {}), digit);
    }
    meter.Spend(changed.size());
    ever_changed_ |= changed;
    return CellsAndHousesSurvive(changed) &&
           std::ranges::all_of(layout_.clues()->scopes(), [&](const Scope& scope) {
             if (scope.shape == Scope::Shape::kStar || !layout_.CellsOf(scope).Intersects(changed))
               return true;
             // Easier techniques have left each candidate of a cell some way through its scopes.
             if (is_last && !(layout_.CellsOf(scope) & ever_changed_).has_several()) return true;
             meter.Spend(scope.cells().size());
             return ScopeSurvives(scope, is_last);
           });
  }

 private:
  bool CellsAndHousesSurvive(const CellSet<kCapacity>& changed) {
    Houses<kCapacity> houses;
    for (const Cell cell : changed) {
      const DigitSet left = board_.CandidatesOf(cell);
      if (left.empty()) return false;
      if (left.has_one() && layout_.clued_cells().Contains(cell))
        struck_ |= RivalsOf(board_, {cell, left.first()});
      houses |= layout_.HousesOf(cell);
    }
    return std::ranges::all_of(houses, [&](HouseId house) {
      return board_.CountsIn(house).Any().size() >= board_.OpenIn(house).size();
    });
  }

  bool ScopeSurvives(const Scope& scope, bool is_last) {
    ScopeView view(board_, scope);
    const std::optional<DigitSet> needed = view.Prune();
    if (!needed || is_last) return needed.has_value();
    for (int i = 0; const Cell cell : scope.cells())
      struck_.Insert(board_, {cell}, board_.CandidatesOf(cell) - view.digits[i++]);
    for (const Digit digit : *needed) struck_[digit] |= view.LockedOut(digit);
    return true;
  }

  Board<kCapacity> board_;
  const Layout<kCapacity>& layout_;
  CellSet<kCapacity> ever_changed_;
  CandidateSet<kCapacity> struck_;  // in the next round
};

}  // namespace

template <Capacity kCapacity>
void FindClueClashes(const Board<kCapacity>& board, int rounds, WorkMeter& meter,
                     StepSink<kCapacity>& sink) {
  CellSet<kCapacity> in_scopes;
  for (const Scope& scope : board.layout().clues()->scopes())
    in_scopes |= board.layout().CellsOf(scope) & board.open();
  for (const Cell cell : board.open()) {
    if (meter.exhausted() ||
        !(in_scopes.Contains(cell) || in_scopes.Intersects(board.layout().PeersOf(cell))))
      continue;
    for (const Digit digit : board.CandidatesOf(cell)) {
      Supposition supposition(board, {cell, digit});
      int round = 1;
      while (round <= rounds && supposition.PlayRound(round == rounds, meter)) ++round;
      if (round > rounds) continue;
      Step<kCapacity> step = {
          .method = {.technique = v1::TECHNIQUE_CLUE_CLASH, .further_parts = round - 1},
          .cells = {cell},
          .digits = board.CandidatesOf(cell)};
      step.eliminations.Insert({cell, digit});
      sink.Offer(step);
    }
  }
}

NONET_INSTANTIATE_FINDER(FindClueClashes);

}  // namespace nonet
