#include "grader/explanation/scope_evidence.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "grader/board/scope.h"
#include "grader/explanation/clue_words.h"
#include "grader/explanation/names.h"
#include "grader/explanation/ways.h"
#include "solver/mdd/fragment.h"
#include "solver/mdd/mdd.h"
#include "solver/mdd/mdd_pruner.h"
#include "solver/model/bit_set.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/record/position.h"

namespace nonet {
namespace {

constexpr int kMostDigitsListed = 24;
constexpr size_t kMostAnswersListed = 16;
constexpr int kMostWaysWeighed = 400'000;  // All the orders of nine digits are fewer.

// The order of a scope's cells may differ from that of its clue's label.
ClueWords WordsOfWhole(const Scope& scope, const Topology& topology) {
  if (scope.clues.size() != 1) return {};
  const auto& cells = topology.primitives().clues[scope.clues.front()].cells;
  const bool is_whole = !cells.empty() && std::ranges::all_of(cells, [&](Cell cell) {
    return std::ranges::count(scope.cells(), cell) > 0;
  });
  return is_whole ? WordsFor(scope.clues.front(), topology) : ClueWords();
}

std::string ListAnswers(const std::set<std::vector<int>>& answers, std::string_view joiner) {
  std::set<int> numbers;
  std::vector<std::string> items;
  for (const std::vector<int>& answer : answers) {
    if (answer.size() == 1) numbers.insert(answer.front());
    items.push_back(absl::StrJoin(answer, joiner));
  }
  return numbers.size() == answers.size() ? Names::Numbers(numbers) : Names::List(items, "or");
}

std::string Times(int weight, const std::string& name) {
  return weight == 1 ? name : absl::StrCat(weight, " × ", name);
}

}  // namespace

ScopeEvidence::ScopeEvidence(const Scope& scope, const Position& position)
    : scope_(scope),
      position_(position),
      names_(position.topology()),
      digits_(DigitsIn(scope.cells(), position)),
      words_(WordsOfWhole(scope, position.topology())) {}

std::array<ScopeEvidence::Side, 2> ScopeEvidence::SidesOf(const Fragment::Total& sum) const {
  std::array<Side, 2> sides;
  const auto add = [&](bool is_right, std::string term, int least, int most) {
    Side& side = sides[is_right ? 1 : 0];
    side.terms.push_back(std::move(term));
    side.least += least;
    side.most += most;
  };
  for (int place = 0; place < std::ssize(sum.weights); ++place) {
    const int weight = std::abs(sum.weights[place]);
    const int least = NumberOf(digits_[place].first());
    if (weight != 0)
      add(sum.weights[place] < 0,
          Times(weight, IsOpen(place) ? NameOf(place) : absl::StrCat(least)), weight * least,
          weight * NumberOf(digits_[place].last()));
  }
  if (sum.total != 0)
    add(sum.total > 0, absl::StrCat(std::abs(sum.total)), std::abs(sum.total), std::abs(sum.total));
  return sides;
}

std::string ScopeEvidence::Equation() const {
  std::vector<std::string> equations;
  for (const Fragment::Total& sum : scope_.fragment.sums) {
    const auto [left, right] = SidesOf(sum);
    equations.push_back(
        absl::StrCat(absl::StrJoin(left.terms, " + "), " = ", absl::StrJoin(right.terms, " + ")));
  }
  return Names::List(equations);
}

std::string ScopeEvidence::Bounds() const {
  std::vector<std::string> claims;
  for (std::string_view name = "left"; const Side& side : SidesOf(scope_.fragment.sums.front())) {
    if (side.least < side.most)
      claims.push_back(absl::Substitute("the $0 side is at least $1 and at most $2", name,
                                        side.least, side.most));
    name = "right";
  }
  return claims.empty() ? ""
                        : absl::StrCat(" By the candidates, ", absl::StrJoin(claims, "; "), ".");
}

std::string ScopeEvidence::Against(std::span<const Candidate> struck) const {
  std::string text = ListWays();
  if (text.empty()) text = ListReadings(struck);
  if (text.empty()) text = ListConsequences(struck);
  if (text.empty()) text = ListTotals(struck);
  if (text.empty()) text = ListFacets();
  if (text.empty()) text = ListNeeds();
  return text.empty() ? " The ways to fill it are too many to list." : text;
}

std::string ScopeEvidence::For(DigitSet needed, const AnyCells& places) const {
  if (std::string ways = ListWays(); !ways.empty()) return ways;
  std::vector<Candidate> elsewhere;
  for (int place = 0; place < scope_.fragment.count(); ++place) {
    if (places.Contains(scope_.cells()[place])) continue;
    for (const Digit digit : digits_[place] & needed)
      elsewhere.push_back({scope_.cells()[place], digit});
  }
  std::string text = scope_.fragment.sums.size() == 1 ? "" : ListFacets();
  if (text.empty() && scope_.fragment.sequences.empty() && scope_.fragment.sums.size() <= 1) {
    for (const Digit digit : needed) text += ListLack(digit);
  }
  const std::string rest = elsewhere.empty() ? "" : Against(elsewhere);
  return rest == text ? text : text + rest;
}

std::string ScopeEvidence::ListLack(Digit digit) const {
  Fragment without = scope_.fragment;
  for (int place = 0; place < without.count(); ++place)
    without.digits[place] = digits_[place].Without(digit);
  if (without.sums.size() != 1)
    return absl::Substitute(" Without a $0, $1.", Names::Of(digit),
                            FollowPairs({without.digits.begin(), without.digits.end()}, digits_));
  const auto& [weights, total] = scope_.fragment.sums.front();
  const bool is_plain = std::ranges::min(weights) > 0;
  std::set<int> made;
  for (const int one : TotalsOf(std::move(without), weights))
    made.insert(is_plain ? one : one - total);
  if (made.empty())
    return absl::Substitute(" Without a $0, its cells could not be filled.", Names::Of(digit));
  return absl::Substitute(" Without a $0, the left side $1could be only $2.", Names::Of(digit),
                          is_plain ? "" : "less the right ", Names::Numbers(made));
}

std::string ScopeEvidence::ByPlace(Digit digit, const AnyCells& places,
                                   const AnyCells& struck) const {
  std::string text;
  for (const Cell place : places) {
    ScopeDigits kept = digits_;
    kept[scope_.fragment.PlaceOf(place)] = {digit};
    std::vector<std::string> results;
    if (!MddPruner().Prune(*scope_.mdd, std::span(kept))) results = {"nothing fits"};
    for (const Cell cell : results.empty() ? struck.Without(place) : AnyCells()) {
      const int other = scope_.fragment.PlaceOf(cell);
      results.push_back(
          absl::StrCat(NameOf(other), " is ", names_.Narrowed(digits_[other], kept[other])));
    }
    if (!results.empty())
      absl::StrAppend(&text, " With it in ", names_.Of(place), ", ", Names::List(results), ".");
  }
  return text;
}

std::vector<int> ScopeEvidence::InOrderOfLabel(Way way) const {
  std::vector<int> ordered;
  for (const Cell cell : position_.topology().primitives().clues[scope_.clues.front()].cells)
    ordered.push_back(way[scope_.fragment.PlaceOf(cell)]);
  return ordered;
}

std::string ScopeEvidence::ListWays() const {
  std::vector<int> open;
  std::ranges::copy_if(std::views::iota(0, scope_.fragment.count()), std::back_inserter(open),
                       [&](int place) { return IsOpen(place); });
  const auto join = [&](std::string_view joiner, const auto& text_of) {
    return absl::StrJoin(open, joiner,
                         [&](std::string* out, int place) { out->append(text_of(place)); });
  };
  std::vector<std::string> ways;
  const auto add = [&](Way way) {
    ways.push_back(join("-", [&](int place) { return Names::Of(DigitFromNumber(way[place])); }));
  };
  if (!ForEachWay(*scope_.mdd, scope_.cells(), position_,
                  std::max(2, kMostDigitsListed / std::max(3, static_cast<int>(open.size()))), add))
    return "";
  std::ranges::sort(ways);
  return absl::Substitute(" That leaves only $0 for $1.", Names::List(ways, "or"),
                          join(", ", [&](int place) { return NameOf(place); }));
}

std::string ScopeEvidence::ListFacets() const {
  std::vector<std::set<std::vector<int>>> answers(words_.facets.size());
  const auto add = [&](Way way) {
    const std::vector<int> ordered = InOrderOfLabel(way);
    for (size_t i = 0; i < answers.size(); ++i) answers[i].insert(words_.facets[i].answer(ordered));
  };
  if (answers.empty() || !ForEachWay(*scope_.mdd, scope_.cells(), position_, kMostWaysWeighed, add))
    return "";
  std::string text;
  for (size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].size() <= (i == 0 ? 3 : 1) * kMostAnswersListed)
      absl::StrAppend(&text, " ", words_.facets[i].lead, " ",
                      ListAnswers(answers[i], words_.facets[i].joiner), ".");
  }
  return text;
}

std::string ScopeEvidence::ListReadings(std::span<const Candidate> struck) const {
  if (!words_.reading || scope_.fragment.partners.empty()) return "";
  Fragment free = scope_.fragment;
  free.sequences.clear();
  const std::optional<Mdd> mdd = Unfold(free);
  std::map<Candidate, std::set<int>> readings;
  const auto add = [&](Way way) {
    const int reading = words_.reading->answer(way).front();
    for (const Candidate candidate : struck) {
      if (way[free.PlaceOf(candidate.cell)] == NumberOf(candidate.digit))
        readings[candidate].insert(reading);
    }
  };
  if (!mdd || !ForEachWay(*mdd, scope_.cells(), position_, kMostWaysWeighed, add)) return "";
  std::map<Cell, std::pair<DigitSet, std::set<int>>> by_cell;
  for (const Candidate candidate : struck) {
    by_cell[candidate.cell].first.Insert(candidate.digit);
    by_cell[candidate.cell].second.merge(readings[candidate]);
  }
  std::string text;
  for (const auto& [cell, found] : by_cell) {
    absl::StrAppend(&text, " With ", names_.OneOf(found.first), " in ", names_.Of(cell), ", ",
                    found.second.empty()
                        ? "the line could not be filled"
                        : absl::StrCat(words_.reading->lead, " ", Names::Numbers(found.second)),
                    ".");
  }
  return text;
}

std::string ScopeEvidence::ListTotals(std::span<const Candidate> struck) const {
  if (scope_.fragment.sums.size() != 1) return "";
  std::map<Cell, DigitSet> by_cell;
  for (const auto [cell, digit] : struck) by_cell[cell].Insert(digit);
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> alike;
  for (const auto& [cell, lost] : by_cell) {
    const int place = scope_.fragment.PlaceOf(cell);
    auto [weights, total] = scope_.fragment.sums.front();
    const int weight = std::exchange(weights[place], 0);

    // The other cells are filled as if this one were not there.
    Fragment others = scope_.fragment;
    others.digits.assign(digits_.begin(), digits_.end());
    for (int other = 0; other < others.count() && !others.partners.empty(); ++other) {
      others.PartnersOf(place, other).fill(position_.topology().digits());
      others.PartnersOf(other, place).fill(position_.topology().digits());
    }
    std::set<int> left;
    for (const int made : TotalsOf(std::move(others), weights))
      left.insert((total - made) * (weight > 0 ? 1 : -1));
    DigitSet by_repeating;
    for (const Digit digit : lost)
      by_repeating.InsertIf(left.contains(std::abs(weight) * NumberOf(digit)), digit);
    std::erase_if(
        left, [&](int value) { return value < 1 || value > std::abs(weight) * position_.size(); });

    const std::string caveat =
        by_repeating.empty()
            ? ""
            : absl::Substitute(", but $0 only by using it twice where it may not repeat",
                               names_.OneOf(by_repeating));
    alike[{Names::Numbers(left), caveat}].push_back(Times(std::abs(weight), NameOf(place)));
  }
  std::string text;
  for (const auto& [result, cells] : alike)
    absl::StrAppend(&text, " The other cells leave only ", result.first, " for ",
                    Names::List(cells, "or"), result.second, ".");
  return text;
}

// Narrows each cell by its partners, until one is left with nothing or no more follows.
std::string ScopeEvidence::FollowPairs(ScopeDigits digits, const ScopeDigits& told) const {
  const Fragment& fragment = scope_.fragment;
  const int count = fragment.count();
  const auto is_alive = [&] { return std::ranges::none_of(digits, &DigitSet::empty); };
  for (ScopeDigits before; is_alive() && digits != before && !fragment.partners.empty();) {
    before = digits;
    for (int pair = 0; pair < count * count && is_alive(); ++pair) {
      DigitSet partners;
      for (const Digit digit : before[pair / count]) partners |= fragment.partners[pair][digit];
      if (pair / count != pair % count) digits[pair % count] &= partners;
    }
  }
  std::vector<std::string> claims;
  for (const bool is_empty : {false, true}) {
    for (int place = 0; place < count; ++place) {
      if (digits[place] != told[place] && digits[place].empty() == is_empty)
        claims.push_back(absl::StrCat(NameOf(place), " is ", names_.Narrowed({}, digits[place])));
    }
  }
  if (is_alive()) claims.emplace_back("no choice among those suits them all");
  return Names::List(claims);
}

std::string ScopeEvidence::ListConsequences(std::span<const Candidate> struck) const {
  if (!scope_.fragment.sums.empty() || !scope_.fragment.sequences.empty()) return "";
  std::map<std::pair<Cell, std::string>, DigitSet> alike;
  for (const auto [cell, digit] : struck) {
    ScopeDigits supposed = digits_;
    supposed[scope_.fragment.PlaceOf(cell)] = {digit};
    alike[{cell, FollowPairs(supposed, supposed)}].Insert(digit);
  }
  std::string text;
  for (const auto& [result, digits] : alike)
    absl::StrAppend(&text, " With ", names_.OneOf(digits), " in ", names_.Of(result.first), ", ",
                    result.second, ".");
  return text;
}

// In a few cells, the digits that they need are reason enough.
std::string ScopeEvidence::ListNeeds() const {
  constexpr int kMostCells = 4;
  if (scope_.fragment.count() > kMostCells) return "";
  ScopeDigits kept = digits_;
  std::map<AnyCells, DigitSet> by_places;
  for (const Digit digit : MddPruner().Prune(*scope_.mdd, std::span(kept)).value_or(DigitSet())) {
    AnyCells places;
    for (int i = 0; const Cell cell : scope_.cells())
      places.InsertIf(digits_[i++].Contains(digit), cell);
    by_places[places].Insert(digit);
  }
  std::vector<std::string> needs;
  needs.reserve(by_places.size());
  for (const auto& [places, digits] : by_places)
    needs.push_back(absl::StrCat(names_.Of(digits), " in ",
                                 names_.Of(places, digits.has_one() ? "or" : "and")));
  return needs.empty() ? "" : absl::StrCat(" It needs ", absl::StrJoin(needs, "; "), ".");
}

}  // namespace nonet
