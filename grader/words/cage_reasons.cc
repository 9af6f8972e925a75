#include "grader/words/cage_reasons.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/words/deduction.h"
#include "grader/words/names.h"
#include "grader/words/scope_evidence.h"
#include "grader/words/sum_area.h"
#include "grader/words/ways.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/paths/diagram.h"
#include "solver/paths/fragment.h"
#include "solver/record/position.h"
#include "solver/sums/combinations.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

// Over its empty cells, and as yet without a diagram.
Scope OpenPartOf(const Sum& sum, const Position& position) {
  CellList cells;
  Fragment::Total open = {.weights = {}, .total = sum.total};
  for (const Sum::Term& term : sum.terms) {
    const int weight = term.is_negative ? -1 : 1;
    if (const std::optional<Digit> digit = position.digits[term.cell]) {
      open.total -= weight * NumberOf(*digit);
    } else {
      cells.push_back(term.cell);
      open.weights.push_back(weight);
    }
  }
  Scope scope = {Scope::Shape::kCage, {}, BareFragment(std::move(cells), position.topology())};
  scope.fragment.sums = {std::move(open)};
  std::ranges::copy(DigitsIn(scope.cells(), position), scope.fragment.digits.begin());
  return scope;
}

std::string ShowArrangements(Scope scope, const Deduction& step, const Position& position) {
  std::optional<Diagram> diagram = Unfold(scope.fragment);
  if (!diagram) {
    scope.fragment.partners.clear();
    diagram = Unfold(scope.fragment);
  }
  scope.diagram = &diagram.value();
  return ScopeEvidence(scope, position).Against(step.eliminations);
}

// Those that have all of `required`, and offer each cell something.
std::string ShowCombinations(const Fragment& cage, DigitSet required) {
  constexpr int kMostListed = 12;
  DigitSet allowed;
  for (const DigitSet digits : cage.digits) allowed |= digits;
  std::vector<std::string> listed;
  int count = 0;
  ForEachCombination(cage.count(), cage.sums.front().total, allowed, required, [&](DigitSet set) {
    if (!std::ranges::all_of(cage.digits,
                             [&](DigitSet digits) { return digits.Intersects(set); }) ||
        ++count > kMostListed)
      return;
    std::string& text = listed.emplace_back();
    for (const Digit digit : set) absl::StrAppend(&text, text.empty() ? "" : "+", NumberOf(digit));
  });
  if (count > kMostListed) listed.push_back(absl::StrCat(count - kMostListed, " others"));
  return Names::List(listed, "or");
}

}  // namespace

std::string CageReasonFor(const Deduction& deduction, const Position& position) {
  const Names names(position.topology());
  const Sum& sum = *deduction.sum;
  const Scope scope = OpenPartOf(sum, position);
  const std::string equation = ScopeEvidence(scope, position).Equation();
  if (sum.houses > 0) {
    const int house_total = position.size() * (position.size() + 1) / 2;
    const AnyHouses area = AreaOf(sum, position.topology());
    return absl::Substitute(
        "The digits of $0 add up to $1. Comparing that with the cages there, and taking off what "
        "is filled, gives $2.$3",
        area.empty() ? absl::StrCat(sum.houses, " whole regions") : names.Of(area),
        sum.houses * house_total, equation,
        deduction.placement ? "" : ShowArrangements(scope, deduction, position));
  }
  if (deduction.placement)
    return absl::Substitute("The last empty cell of $0 takes what its sum lacks.",
                            names.CageOf(sum));

  const std::string need = absl::Substitute("In $0, $1.", names.CageOf(sum), equation);
  if (deduction.technique == v1::TECHNIQUE_CAGE_ARRANGEMENTS)
    return need + ShowArrangements(scope, deduction, position);
  std::string open = absl::Substitute("$0 Its candidates can make that only as $1.", need,
                                      ShowCombinations(scope.fragment, {}));
  DigitSet needed;
  for (const DigitSet digits : scope.fragment.digits) needed |= digits & deduction.digits;
  if (deduction.technique == v1::TECHNIQUE_CAGE_COMBINATIONS || needed.empty()) return open;
  return absl::Substitute(
      "$0 It must hold $1, which all of those have or one of its houses can hold nowhere else. "
      "That leaves no room for these candidates.",
      open, names.Of(needed));
}

}  // namespace nonet
