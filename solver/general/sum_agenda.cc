#include "solver/general/sum_agenda.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sums/derived_sums.h"
#include "solver/sums/sum.h"

namespace nonet {
namespace {

// Larger derived sums cost more than they prune.
constexpr int kMostTerms = 6;

// Those that have two of the cells or more, ascending.
absl::InlinedVector<HouseId, 8> SharedHouses(std::span<const Cell> cells,
                                             const Topology& topology) {
  absl::InlinedVector<HouseId, 32> met;
  absl::InlinedVector<HouseId, 8> shared;
  for (const Cell cell : cells) {
    for (const HouseId house : topology.HousesOf(cell)) {
      if (std::ranges::count(met, house) == 1) shared.push_back(house);
      met.push_back(house);
    }
  }
  std::ranges::sort(shared);
  return shared;
}

SumConstraint ConstraintOf(Sum sum, const Topology& topology, bool with_overlaps) {
  SumConstraint constraint = {.sum = std::move(sum), .cells = {}, .overlaps = {}};
  constraint.cells.reserve(constraint.sum.terms.size());
  for (const Sum::Term& term : constraint.sum.terms) constraint.cells.push_back(term.cell);
  if (!with_overlaps || !constraint.sum.is_one_part()) return constraint;
  for (const HouseId house : SharedHouses(constraint.cells, topology)) {
    SumConstraint::Overlap& overlap = constraint.overlaps.emplace_back();
    for (const Cell cell : topology.houses()[house].cells) {
      if (std::ranges::count(constraint.cells, cell) == 0) overlap.rest.push_back(cell);
    }
    for (const Cell cell : constraint.cells) {
      if (std::ranges::count(topology.HousesOf(cell), house) == 0) overlap.outside.push_back(cell);
    }
  }
  std::ranges::stable_sort(constraint.overlaps, {}, [](const SumConstraint::Overlap& overlap) {
    return overlap.rest.size();
  });
  return constraint;
}

std::vector<SumConstraint> ListConstraints(const Topology& topology, bool with_derived_sums) {
  std::vector<Sum> sums = StatedSums(topology);
  if (with_derived_sums) {
    std::ranges::move(DerivedSums(topology, kMostTerms), std::back_inserter(sums));
  }
  std::ranges::stable_sort(
      sums, {}, [](const Sum& sum) { return std::pair(sum.houses > 0, sum.terms.size()); });
  std::vector<SumConstraint> constraints;
  constraints.reserve(sums.size());
  for (Sum& sum : sums)
    constraints.push_back(ConstraintOf(std::move(sum), topology, with_derived_sums));
  return constraints;
}

int MostTerms(const std::vector<SumConstraint>& constraints) {
  size_t most = 0;
  for (const SumConstraint& constraint : constraints)
    most = std::max(most, constraint.cells.size());
  return static_cast<int>(most);
}

}  // namespace

SumAgenda::SumAgenda(const Topology& topology, bool with_derived_sums)
    : constraints_(ListConstraints(topology, with_derived_sums)),
      pruner_(topology.size(), MostTerms(constraints_)),
      records_(constraints_.size()),
      words_(static_cast<int>((constraints_.size() + 63) / 64)),
      sums_of_(static_cast<size_t>(words_) * topology.cell_count()),
      pending_(words_),
      in_use_(words_, ~uint64_t{0}) {
  for (size_t i = 0; i < constraints_.size(); ++i) {
    for (const Cell cell : constraints_[i].cells) {
      sums_of_[cell.index() * words_ + i / 64] |= uint64_t{1} << i % 64;
    }
  }
}

void SumAgenda::AddAll() {
  for (size_t i = 0; i < constraints_.size(); ++i) pending_[i / 64] |= uint64_t{1} << i % 64;
}

void SumAgenda::Review(int id) {
  constexpr int kLeastYield = kLooksPerReview / 16;
  if (std::exchange(records_[id], {}).yield < kLeastYield && constraints_[id].sum.houses > 0) {
    in_use_[id / 64] &= ~(uint64_t{1} << id % 64);
  }
}

void SumAgenda::Clear() { std::ranges::fill(pending_, 0); }

}  // namespace nonet
