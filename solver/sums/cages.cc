#include "solver/sums/cages.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "solver/model/rules.h"
#include "solver/sums/combinations.h"

namespace nonet {
namespace {

// Whether each of the cells can have one of the digits to itself.
bool CanArrange(std::span<const DigitSet> cells, DigitSet digits, int& tries_left) {
  if (cells.empty() || --tries_left < 0) return true;
  for (const Digit digit : cells.front() & digits) {
    if (CanArrange(cells.subspan(1), digits.Without(digit), tries_left)) return true;
  }
  return false;
}

}  // namespace

bool IsCage(const WeightedSum& sum, const Primitives& primitives) {
  return std::ranges::binary_search(primitives.distincts, std::optional(sum.clue), {},
                                    &Distinct::clue);
}

std::vector<const WeightedSum*> CageSums(const Topology& topology) {
  std::vector<const WeightedSum*> cages;
  cages.reserve(topology.primitives().sums.size());
  for (const WeightedSum& sum : topology.primitives().sums) {
    if (IsCage(sum, topology.primitives())) cages.push_back(&sum);
  }
  return cages;
}

std::vector<const WeightedSum*> DisjointCageSums(const Topology& topology) {
  std::vector<const WeightedSum*> cages = CageSums(topology);
  VectorBy<Cell, int> cover(topology.cell_count());
  for (const WeightedSum* const cage : cages) {
    for (const WeightedSum::Term& term : cage->terms) ++cover[term.cell];
  }
  std::erase_if(cages, [&](const WeightedSum* cage) {
    return std::ranges::any_of(cage->terms, [&](const auto& term) { return cover[term.cell] > 1; });
  });
  return cages;
}

int CountTilingCages(const Topology& topology) {
  VectorBy<Cell, int> cover(topology.cell_count());
  for (const Cage& cage : topology.rules().All<Cage>()) {
    for (const Cell cell : cage.cells) ++cover[cell];
  }
  return std::ranges::count(cover, 1) == topology.cell_count() ? topology.rules().Count<Cage>() : 0;
}

double CountDigitSets(int count, int size) {
  double sets = 1;
  for (int i = 0; i < count; ++i) sets = sets * (size - i) / (i + 1);
  return sets;
}

std::optional<CageHelp> HelpWithCage(Cell cell, const Topology& topology, const Grid& digits,
                                     absl::FunctionRef<DigitSet(Cell)> legal_in) {
  for (const WeightedSum* const cage : CageSums(topology)) {
    if (std::ranges::count(cage->terms, cell, &WeightedSum::Term::cell) == 0) continue;
    CageHelp help = {.sum = cage->total, .combinations = {}};
    std::vector<DigitSet> open;
    for (const WeightedSum::Term& term : cage->terms) {
      if (const std::optional<Digit> digit = digits[term.cell]) {
        help.sum -= NumberOf(*digit);
      } else {
        open.push_back(legal_in(term.cell));
      }
    }
    if (open.empty()) continue;
    int tries_left = 1'000'000;  // after which a combination is assumed to fit
    ForEachCombination(static_cast<int>(open.size()), help.sum, topology.digits(), {},
                       [&](DigitSet set) {
                         if (CanArrange(open, set, tries_left)) help.combinations.push_back(set);
                       });
    return help;
  }
  return std::nullopt;
}

}  // namespace nonet
