#include "grader/hints/trial.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "grader/board/capacity.h"
#include "grader/board/clue_map.h"
#include "grader/board/layout.h"
#include "grader/board/scope.h"
#include "grader/explanation/names.h"
#include "grader/techniques/clues/scope_view.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"

namespace nonet {
namespace {

constexpr int kMostFilledCellsNamed = 4;

template <Capacity kCapacity>
void AddInferences(ScopeView<kCapacity> view, std::vector<Inference>& inferences) {
  using enum Inference::Kind;
  const Scope& scope = view.scope;
  const std::optional<DigitSet> needed = view.Prune();
  if (!needed) {
    inferences.insert(inferences.begin(), {kNarrowing, {scope.cells().front(), Digit(0)}, &scope});
    return;
  }
  for (int i = 0; const Cell cell : scope.cells()) {
    if (!view.digits[i++].ContainsAll(view.board.CandidatesOf(cell)))
      inferences.push_back({kNarrowing, {cell, Digit(0)}, &scope});
  }
  for (const Digit digit : *needed) {
    if (view.PlacesOf(digit).has_several() && !view.LockedOut(digit).empty())
      inferences.push_back({kLock, {Cell(0), digit}, &scope});
  }
}

}  // namespace

template <Capacity kCapacity>
void Trial<kCapacity>::Place(Candidate placement) {
  board_.Place(placement);
  Check();
}

template <Capacity kCapacity>
bool Trial<kCapacity>::Apply(const Inference& inference) {
  const auto [cell, digit] = inference.candidate;
  if (inference.kind == Inference::Kind::kSingle) {
    if (!IsSingle(inference.candidate)) return false;
    Place(inference.candidate);
    return true;
  }

  const Scope& scope = *inference.scope;
  ScopeView view(board_, scope);
  const std::optional<DigitSet> needed = view.Prune();
  if (!needed) {
    std::vector<std::string> cells;
    for (const Cell own : scope.cells()) {
      if (board_.open().Contains(own) || std::ssize(scope.cells()) <= kMostFilledCellsNamed)
        cells.push_back(absl::StrCat(names_->OneOf(board_.DigitsOf(own)), " in ", names_->Of(own)));
    }
    Contradict(NameOf(scope), absl::StrCat(" cannot be met", cells.empty() ? "" : " with only ",
                                           absl::StrJoin(cells, "; ")));
  } else if (inference.kind == Inference::Kind::kNarrowing) {
    for (const Digit lost : board_.CandidatesOf(cell) - view.digits[scope.fragment.PlaceOf(cell)])
      board_.Eliminate({cell}, lost);
  } else if (needed->Contains(digit)) {
    board_.Eliminate(view.LockedOut(digit), digit);
  }
  Check();
  return true;
}

template <Capacity kCapacity>
std::string Trial<kCapacity>::WordsFor(const Inference& inference) const {
  const auto [cell, digit] = inference.candidate;
  if (inference.kind == Inference::Kind::kSingle)
    return absl::StrCat(names_->Of(cell), " is ", Names::Of(digit));
  ScopeView view(board_, *inference.scope);
  if (!view.Prune()) return "";
  const std::string clues = NameOf(*inference.scope);
  if (inference.kind == Inference::Kind::kLock)
    return absl::Substitute("$0 is $1 by $2", names_->OneOf(view.PlacesOf(digit)), Names::Of(digit),
                            clues);
  return absl::Substitute("$0 is $1 by $2", names_->Of(cell),
                          names_->Narrowed(board_.CandidatesOf(cell),
                                           view.digits[inference.scope->fragment.PlaceOf(cell)]),
                          clues);
}

template <Capacity kCapacity>
std::vector<Inference> Trial<kCapacity>::FollowUp() {
  std::vector<Inference> applied;
  while (contradiction_.empty()) {
    const std::vector<Inference> round = ListInferences();
    if (round.empty()) break;
    for (const Inference& inference : round) {
      if (contradiction_.empty() && Apply(inference)) applied.push_back(inference);
    }
  }
  return applied;
}

template <Capacity kCapacity>
bool Trial<kCapacity>::IsSingle(Candidate candidate) const {
  if (!board_.CandidatesOf(candidate.cell).Contains(candidate.digit)) return false;
  bool is_single = board_.CandidatesOf(candidate.cell).has_one();
  for (const HouseId house : board_.layout().HousesOf(candidate.cell))
    is_single |= board_.CountsIn(house).Exactly(1).Contains(candidate.digit);
  return is_single;
}

// Singles come first, so that no clue gets the credit for them.
template <Capacity kCapacity>
std::vector<Inference> Trial<kCapacity>::ListInferences() const {
  std::vector<Inference> inferences;
  for (const Cell cell : board_.open()) {
    for (const Digit digit : board_.CandidatesOf(cell)) {
      if (IsSingle({cell, digit})) inferences.push_back({Inference::Kind::kSingle, {cell, digit}});
    }
  }
  if (const ClueMap* const clues = board_.layout().clues()) {
    for (const Scope& scope : clues->scopes()) AddInferences(ScopeView(board_, scope), inferences);
  }
  return inferences;
}

template <Capacity kCapacity>
std::string Trial<kCapacity>::NameOf(const Scope& scope) const {
  const Layout<kCapacity>& layout = board_.layout();
  const Houses<kCapacity> houses = layout.CommonHouses(layout.CellsOf(scope));
  const std::string clues = names_->Of(scope.clues, scope.cells());
  return std::ssize(scope.cells()) == layout.size() && !houses.empty()
             ? absl::StrCat(names_->Of(houses.first()), " with ", clues)
             : clues;
}

template <Capacity kCapacity>
void Trial<kCapacity>::Check() {
  const Layout<kCapacity>& layout = board_.layout();
  for (const Cell cell : board_.open()) {
    if (board_.CandidatesOf(cell).empty()) Contradict(names_->Of(cell), " has no digit left");
  }
  for (const HouseId house : layout.house_ids()) {
    if (board_.CountsIn(house).Any().size() == board_.OpenIn(house).size()) continue;
    DigitSet lacking = layout.digits();
    for (const Cell cell : layout.CellsOf(house)) lacking -= board_.DigitsOf(cell);
    Contradict(names_->Of(house), absl::StrCat(" has no place for ", Names::Of(lacking.first())));
  }
}

template <Capacity kCapacity>
void Trial<kCapacity>::Contradict(std::string_view subject, std::string_view predicate) {
  if (contradiction_.empty()) contradiction_ = absl::StrCat(subject, predicate);
}

#define NONET_INSTANTIATE(K) template class Trial<K>;
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)
#undef NONET_INSTANTIATE

}  // namespace nonet
