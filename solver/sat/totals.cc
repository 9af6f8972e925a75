#include "solver/sat/totals.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>

#include "solver/model/candidates.h"
#include "solver/sums/cages.h"
#include "solver/sums/extremes.h"

namespace nonet {

Totals::Totals(const Topology& topology, const Candidates& cells, const CandidateLiterals& literals,
               Formula& formula)
    : topology_(topology),
      cells_(cells),
      literals_(literals),
      formula_(formula),
      combinations_(topology.size(), topology.primitives().sums.empty() ? 0 : topology.size()) {}

SatLiteral Totals::Number::AtLeast(int value) const {
  if (value <= lowest) return SatLiteral::True();
  return value > highest() ? SatLiteral::False() : steps[value - lowest - 1];
}

bool Totals::AddCage(const CellList& cells, int total) {
  if (!combinations_.Covers(static_cast<int>(cells.size()))) return false;
  AddCombinations(cells, {.lowest = total});
  return true;
}

void Totals::AddEquation(const Sum& sum) {
  CellList added;
  CellList subtracted;
  for (const Sum::Term& term : sum.terms)
    (term.is_negative ? subtracted : added).push_back(term.cell);
  std::ranges::sort(added);
  std::ranges::sort(subtracted);
  const Number& first = TotalOf(added);
  Equate(first, TotalOf(subtracted), sum.total);
}

void Totals::AddHouse(const House& house) {
  CellList rest = house.cells;
  std::ranges::sort(rest);
  std::vector<CellList> groups;
  for (const CellList& group : std::views::keys(totals_)) {
    if (group.size() > 1 && group.size() < rest.size() && std::ranges::includes(rest, group))
      groups.push_back(group);
  }
  std::ranges::stable_sort(groups, std::greater(), &CellList::size);
  std::vector<CellList> tiles;
  for (const CellList& group : groups) {
    if (!std::ranges::includes(rest, group)) continue;
    std::erase_if(rest, [&](Cell cell) { return std::ranges::binary_search(group, cell); });
    tiles.push_back(group);
  }
  // A house that is mostly free says little.
  if (2 * rest.size() > house.cells.size() + 1) return;
  Number total = TotalOf(rest);
  for (const CellList& tile : tiles) total = Added(total, TotalOf(tile));
  Equate(total, {}, topology_.size() * (topology_.size() + 1) / 2);

  // Each digit is in one tile, or in the rest.
  tiles.push_back(std::move(rest));
  for (const Digit digit : topology_.digits()) {
    Clause places;
    for (const CellList& tile : tiles) {
      if (const auto used = is_used_.find({tile, digit}); used != is_used_.end()) {
        places.push_back(used->second);
      } else {
        std::ranges::copy(Somewhere(tile, digit, literals_), std::back_inserter(places));
      }
    }
    formula_.Add(places);
    for (size_t i = 0; i < places.size(); ++i) {
      for (size_t j = 0; j < i; ++j) formula_.Add({!places[i], !places[j]});
    }
  }
}

Totals::Number Totals::NewNumber(int lowest, int highest) {
  Number number = {.lowest = lowest};
  for (int value = lowest + 1; value <= highest; ++value) {
    number.steps.push_back(formula_.NewVariable());
    formula_.Add({!number.AtLeast(value), number.AtLeast(value - 1)});
  }
  return number;
}

const Totals::Number& Totals::TotalOf(const CellList& cells) {
  if (const auto known = totals_.find(cells); known != totals_.end()) return known->second;
  return totals_[cells] = NewTotalOf(cells);
}

Totals::Number Totals::NewTotalOf(const CellList& cells) {
  constexpr double kMostCombinations = 500;
  if (cells.empty()) return {};
  if (cells.size() == 1) return DigitOf(cells.front());
  CellList differing;
  CellList rest;
  for (const Cell cell : cells) {
    const int count = static_cast<int>(differing.size()) + 1;
    const bool joins =
        combinations_.Covers(count) &&
        CountDigitSets(count, topology_.size()) <= kMostCombinations &&
        std::ranges::all_of(differing, [&](Cell other) { return topology_.ArePeers(cell, other); });
    (joins ? differing : rest).push_back(cell);
  }
  if (!rest.empty()) {
    const Number& first = TotalOf(differing);
    return Added(first, TotalOf(rest));
  }
  std::vector<DigitSet> digits(cells.size());
  std::ranges::transform(cells, digits.begin(), [&](Cell cell) { return cells_[cell]; });
  const SumRange range = Extremes(digits).range();
  Number total = NewNumber(range.lowest, range.highest);
  AddCombinations(cells, total);
  return total;
}

Totals::Number Totals::DigitOf(Cell cell) {
  Number number = NewNumber(NumberOf(cells_[cell].first()), NumberOf(cells_[cell].last()));
  for (int value = number.lowest; value <= number.highest(); ++value) {
    const SatLiteral holds = literals_[cell][DigitFromNumber(value)];
    formula_.Add({!holds, number.AtLeast(value)});
    formula_.Add({!holds, !number.AtLeast(value + 1)});
    formula_.Add({holds, !number.AtLeast(value), number.AtLeast(value + 1)});
  }
  return number;
}

Totals::Number Totals::Added(const Number& a, const Number& b) {
  Number sum = NewNumber(a.lowest + b.lowest, a.highest() + b.highest());
  for (int i = a.lowest; i <= a.highest(); ++i) {
    for (int j = b.lowest; j <= b.highest(); ++j) {
      formula_.Add({!a.AtLeast(i), !b.AtLeast(j), sum.AtLeast(i + j)});
      formula_.Add({a.AtLeast(i + 1), b.AtLeast(j + 1), !sum.AtLeast(i + j + 1)});
    }
  }
  return sum;
}

// `a` less `b` is the difference.
void Totals::Equate(const Number& a, const Number& b, int difference) {
  for (int value = a.lowest; value <= a.highest() + 1; ++value) {
    formula_.Add({!a.AtLeast(value), b.AtLeast(value - difference)});
    formula_.Add({a.AtLeast(value), !b.AtLeast(value - difference)});
  }
}

// The cells hold one of the combinations that make their total.
void Totals::AddCombinations(const CellList& cells, const Number& total) {
  const DigitSet available = DigitsIn(cells, cells_);
  std::vector<std::pair<DigitSet, SatLiteral>> choices;
  for (int value = total.lowest; value <= total.highest(); ++value) {
    Clause any = {!total.AtLeast(value), total.AtLeast(value + 1)};
    for (const DigitSet combination : combinations_.Of(static_cast<int>(cells.size()), value)) {
      if (!available.ContainsAll(combination)) continue;
      const SatLiteral is_chosen = any.emplace_back(formula_.NewVariable());
      choices.emplace_back(combination, is_chosen);
      formula_.Add({!is_chosen, total.AtLeast(value)});
      formula_.Add({!is_chosen, !total.AtLeast(value + 1)});
      for (const Cell cell : cells)
        formula_.AddImplication(is_chosen, AnyOf(cell, combination, literals_));
    }
    formula_.Add(any);
  }
  for (const Digit digit : available) {
    const SatLiteral is_used = formula_.NewVariable();
    is_used_.emplace(std::pair(cells, digit), is_used);
    formula_.AddImplication(is_used, Somewhere(cells, digit, literals_));
    for (const Cell cell : cells) formula_.Add({!literals_[cell][digit], is_used});
    Clause with;
    Clause without;
    for (const auto& [combination, is_chosen] : choices) {
      formula_.Add({!is_chosen, combination.Contains(digit) ? is_used : !is_used});
      (combination.Contains(digit) ? with : without).push_back(is_chosen);
    }
    formula_.AddImplication(is_used, with);
    formula_.AddImplication(!is_used, without);
  }
}

}  // namespace nonet
