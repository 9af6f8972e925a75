#include "solver/sums/sum.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Each term joins the first part of its sign whose cells it must differ from.
Sum SplitByPeers(const WeightedSum& stated, const Topology& topology) {
  const int sign = stated.terms.front().weight;
  Sum sum = {.terms = {}, .total = sign * stated.total};
  for (const auto [cell, weight] : stated.terms) {
    const bool is_negative = weight != sign;
    uint32_t closed_parts = 0;
    for (const Sum::Term& other : sum.terms) {
      if (other.is_negative != is_negative || !topology.ArePeers(cell, other.cell))
        closed_parts |= 1U << other.part;
    }
    sum.terms.push_back({cell, is_negative, static_cast<uint8_t>(std::countr_one(closed_parts))});
  }
  if (!std::ranges::is_sorted(sum.terms, {}, &Sum::Term::part))
    std::ranges::stable_sort(sum.terms, {}, &Sum::Term::part);
  return sum;
}

}  // namespace

bool FitsSum(const WeightedSum& sum) {
  const auto is_unit = [](const WeightedSum::Term& term) { return std::abs(term.weight) == 1; };
  return sum.terms.size() <= kMaxSize && std::ranges::all_of(sum.terms, is_unit);
}

bool IsCage(const WeightedSum& sum, const Primitives& primitives) {
  return std::ranges::binary_search(primitives.distincts, std::optional(sum.clue), {},
                                    &Distinct::clue);
}

std::vector<Sum> StatedSums(const Topology& topology, WhichSums which) {
  std::vector<Sum> sums;
  for (const WeightedSum& stated : topology.primitives().sums) {
    if (FitsSum(stated) && (which == WhichSums::kAll || IsCage(stated, topology.primitives())))
      sums.push_back(SplitByPeers(stated, topology));
  }
  return sums;
}

}  // namespace nonet
