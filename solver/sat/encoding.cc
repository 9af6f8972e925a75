#include "solver/sat/encoding.h"
#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "absl/functional/function_ref.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/links.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sat/formula.h"
#include "solver/sat/path_clauses.h"
#include "solver/sums/combinations.h"
#include "solver/sums/derived_sums.h"
#include "solver/sums/hidden_houses.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

// The rule of 45 is far beyond what clauses would learn by themselves.
constexpr int kMostDerivedTerms = 6;

class Encoder {
 public:
  Encoder(const Topology& topology, const Candidates& cells, absl::FunctionRef<bool()> should_stop,
          Formula& formula)
      : topology_(topology),
        cells_(cells),
        should_stop_(should_stop),
        formula_(formula),
        links_(LinksOf(topology)) {}

  std::optional<CandidateLiterals> Run() && {
    for (const DigitSet digits : cells_) AddVariables(digits);
    const Primitives& primitives = topology_.primitives();
    const auto add_all = [&](const auto& items) {
      return std::ranges::all_of(items, [&](const auto& item) {
        return Add(item) && formula_.clause_count() <= kMostClauses && !should_stop_();
      });
    };
    if (!add_all(topology_.cells()) || !add_all(primitives.houses) ||
        !add_all(HiddenHouses(topology_)) || !add_all(StatedSums(topology_)) ||
        !add_all(primitives.sums) || !add_all(primitives.sequences) ||
        !add_all(DerivedSums(topology_, kMostDerivedTerms)))
      return std::nullopt;
    return std::move(literals_);
  }

 private:
  void AddVariables(DigitSet digits) {
    auto& literals = literals_.emplace_back(topology_.size(), SatLiteral::False());
    for (const Digit digit : digits)
      literals[digit] = digits.has_one() ? SatLiteral::True() : formula_.NewVariable();
  }

  Clause AnyOf(Cell cell, DigitSet digits) const {
    Clause clause;
    for (const Digit digit : digits& cells_[cell]) clause.push_back(literals_[cell][digit]);
    return clause;
  }

  Clause Somewhere(std::span<const Cell> cells, Digit digit) const {
    Clause clause;
    for (const Cell cell : cells) clause.push_back(literals_[cell][digit]);
    return clause;
  }

  void AddImplication(SatLiteral premise, Clause conclusion) {
    conclusion.push_back(!premise);
    formula_.Add(conclusion);
  }

  void AddDifference(Cell first, Cell second) {
    for (const Digit digit : cells_[first] & cells_[second])
      formula_.Add({!literals_[first][digit], !literals_[second][digit]});
  }

  // It holds one digit, which no peer holds and which each linked cell can go with.
  bool Add(Cell cell) {
    const auto& own = literals_[cell];
    formula_.Add(AnyOf(cell, cells_[cell]));
    for (const Digit digit : cells_[cell]) {
      for (const Digit lower : cells_[cell] & DigitSet::Below(digit.index()))
        formula_.Add({!own[digit], !own[lower]});
    }
    for (const Cell peer : topology_.PeersOf(cell)) {
      if (peer < cell) AddDifference(cell, peer);
    }
    if (links_.empty()) return true;
    for (const Link& link : links_[cell]) {
      for (const Digit digit : cells_[cell]) {
        if (!(cells_[link.to] - link.partners[digit]).empty())
          AddImplication(own[digit], AnyOf(link.to, link.partners[digit]));
      }
    }
    return true;
  }

  bool Add(const House& house) {
    for (const Digit digit : topology_.digits()) formula_.Add(Somewhere(house.cells, digit));
    for (const Cell first : house.cells) {
      for (const Cell second : house.cells) {
        if (first < second && !topology_.ArePeers(first, second)) AddDifference(first, second);
      }
    }
    return true;
  }

  bool Add(const Sequence& sequence) {
    const Automaton& automaton = sequence.automaton;
    return AddPathClauses(
        sequence.cells,
        [&](int /*place*/, int state, Digit digit) { return automaton.Next(state, digit); },
        [&](int state) { return automaton.states[state].accepts; }, literals_, formula_);
  }

  // Those that fit a `Sum` are added as such.
  bool Add(const WeightedSum& sum) {
    return FitsSum(sum) || AddRunningTotals(sum.terms, sum.total);
  }

  bool Add(const Sum& sum) {
    if (sum.is_one_part() && !sum.terms.front().is_negative && AddCombinations(sum)) return true;
    std::vector<WeightedSum::Term> terms;
    for (const Sum::Term& term : sum.terms) terms.push_back({term.cell, term.is_negative ? -1 : 1});
    return AddRunningTotals(terms, sum.total);
  }

  bool AddRunningTotals(std::span<const WeightedSum::Term> terms, int total) {
    CellList cells;
    for (const WeightedSum::Term& term : terms) cells.push_back(term.cell);
    return AddPathClauses(
        cells,
        [&](int place, int so_far, Digit digit) {
          return std::optional(so_far + terms[place].weight * NumberOf(digit));
        },
        [&](int so_far) { return so_far == total; }, literals_, formula_);
  }

  // Cells that all differ hold one of the combinations that make their sum, if those are few.
  bool AddCombinations(const Sum& sum) {
    const auto count = static_cast<int>(sum.terms.size());
    if (!combinations_.Covers(count)) return false;
    CellList cells;
    DigitSet available;
    for (const Sum::Term& term : sum.terms) available |= cells_[cells.emplace_back(term.cell)];
    std::vector<std::pair<DigitSet, SatLiteral>> choices;
    Clause any;
    for (const DigitSet combination : combinations_.Of(count, sum.total)) {
      if (!(combination - available).empty()) continue;
      choices.emplace_back(combination, any.emplace_back(formula_.NewVariable()));

      for (const Cell cell : cells) AddImplication(any.back(), AnyOf(cell, combination));
    }
    formula_.Add(any);
    for (const Digit digit : available) {
      const SatLiteral is_used = formula_.NewVariable();
      AddImplication(is_used, Somewhere(cells, digit));
      for (const Cell cell : cells) formula_.Add({!literals_[cell][digit], is_used});
      Clause with;
      Clause without;
      for (const auto& [combination, is_chosen] : choices) {
        formula_.Add({!is_chosen, combination.Contains(digit) ? is_used : !is_used});
        (combination.Contains(digit) ? with : without).push_back(is_chosen);
      }
      AddImplication(is_used, with);
      AddImplication(!is_used, without);
    }
    return true;
  }

  const Topology& topology_;
  const Candidates& cells_;
  absl::FunctionRef<bool()> should_stop_;
  Formula& formula_;
  VectorBy<Cell, std::vector<Link>> links_;
  CombinationTable combinations_{topology_.size(),
                                 topology_.primitives().sums.empty() ? 0 : topology_.size()};
  CandidateLiterals literals_;
};

}  // namespace

std::optional<CandidateLiterals> Encode(const Topology& topology, const Candidates& cells,
                                        absl::FunctionRef<bool()> should_stop, Formula& formula) {
  return Encoder(topology, cells, should_stop, formula).Run();
}

}  // namespace nonet
