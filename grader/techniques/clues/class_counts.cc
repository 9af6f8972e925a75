#include "grader/techniques/clues/class_counts.h"

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/board/step.h"
#include "grader/techniques/clues/scope_view.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

template <Capacity kCapacity>
class ClassCount {
 public:
  using Cells = CellSet<kCapacity>;

  ClassCount(const Board<kCapacity>& board, HouseId house, DigitSet digits,
             StepSink<kCapacity>& sink)
      : board_(board), house_(house), digits_(digits), sink_(sink) {}

  void Find() {
    const int wanted = (board_.CountsIn(house_).Any() & digits_).size();
    Cells rest;
    for (const Cell cell : board_.OpenIn(house_)) {
      if (digits_.ContainsAll(board_.CandidatesOf(cell))) {
        chosen_.push_back({cell});
      } else {
        rest.Insert(cell);
      }
    }
    if (std::ssize(chosen_) >= wanted) return;
    for (const Scope& scope : board_.layout().clues()->scopes()) {
      const Cells cells = board_.layout().CellsOf(scope) & rest;
      if (cells.has_several() && cells != rest && NeedsClassIn(scope, cells))
        takers_.emplace_back(cells, &scope);
    }
    Choose(takers_, rest, wanted - static_cast<int>(chosen_.size()));
  }

 private:
  using Taker = std::pair<Cells, const Scope*>;

  bool NeedsClassIn(const Scope& scope, const Cells& cells) const {
    ScopeView view(board_, scope);
    for (const Cell cell : cells) view.digits[scope.fragment.PlaceOf(cell)] -= digits_;
    return !view.Prune();
  }

  void Choose(std::span<const Taker> takers, const Cells& rest, int more) {
    if (more == 0) {
      Step<kCapacity> step = {.method = {.technique = v1::TECHNIQUE_CLASS_COUNT},
                              .cells = board_.OpenIn(house_) - rest,
                              .digits = digits_,
                              .houses = {house_},
                              .parts = chosen_,
                              .clues = clues_};
      step.eliminations.Insert(board_, rest, digits_);
      sink_.Offer(step);
      return;
    }
    for (size_t i = 0; i < takers.size() && rest.size() > 2 * more; ++i) {
      const auto& [cells, scope] = takers[i];
      if (!rest.ContainsAll(cells)) continue;
      chosen_.push_back(cells);
      clues_.insert(clues_.end(), scope->clues.begin(), scope->clues.end());
      Choose(takers.subspan(i + 1), rest - cells, more - 1);
      clues_.resize(clues_.size() - scope->clues.size());
      chosen_.pop_back();
    }
  }

  const Board<kCapacity>& board_;
  HouseId house_;
  DigitSet digits_;
  StepSink<kCapacity>& sink_;
  std::vector<Taker> takers_;
  std::vector<Cells> chosen_;
  std::vector<ClueId> clues_;
};

}  // namespace

std::array<DigitClass, 4> DigitClasses(int size) {
  const DigitSet all = DigitSet::Below(size);
  const DigitSet odd = all & DigitSet::FromBits(0x55555555);
  return {{{"low", DigitSet::Below(size / 2)},
           {"high", all - DigitSet::Below((size + 1) / 2)},
           {"odd", odd},
           {"even", all - odd}}};
}

template <Capacity kCapacity>
void FindClassCounts(const Board<kCapacity>& board, StepSink<kCapacity>& sink) {
  // The choices of clues grow too fast beyond this, and no player counts so many.
  constexpr int kMostOpenCells = 12;
  if (!board.layout().clues()->digits_have_values()) return;
  for (const HouseId house : board.layout().house_ids()) {
    if (board.OpenIn(house).size() > kMostOpenCells) continue;
    for (const DigitClass& each : DigitClasses(board.layout().size()))
      ClassCount(board, house, each.digits, sink).Find();
  }
}

NONET_INSTANTIATE_FINDER(FindClassCounts);

}  // namespace nonet
