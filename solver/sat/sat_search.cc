#include "solver/sat/sat_search.h"
#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>
#include "absl/functional/function_ref.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sat/encoding.h"
#include "solver/sat/formula.h"

namespace nonet {

std::unique_ptr<SatSearch> SatSearch::Create(const Topology& topology, const Candidates& cells,
                                             absl::FunctionRef<bool()> should_stop) {
  std::unique_ptr<SatSearch> search(new SatSearch(cells));
  std::optional<CandidateLiterals> literals =
      Encode(topology, cells, should_stop, search->formula_);
  if (!literals) return nullptr;
  search->literals_ = *std::move(literals);
  return search;
}

bool SatSearch::Covers(const Candidates& cells) const {
  return std::ranges::equal(cells, cells_,
                            [](DigitSet asked, DigitSet own) { return (asked - own).empty(); });
}

void SatSearch::Pose(const Candidates& cells) {
  formula_.Add({!is_current_});
  is_current_ = formula_.NewVariable();
  for (const Cell cell : FirstN<Cell>(static_cast<int>(cells.size()))) {
    for (const Digit digit : cells_[cell] - cells[cell])
      formula_.Add({!is_current_, !literals_[cell][digit]});
  }
}

void SatSearch::Exclude(const Grid& solution) {
  std::vector<SatLiteral> differs = {!is_current_};
  for (const Cell cell : solution.cells())
    differs.push_back(!literals_[cell][solution.DigitAt(cell)]);
  formula_.Add(differs);
}

SatSearch::Outcome SatSearch::Continue(int conflicts, absl::FunctionRef<bool()> should_stop,
                                       Grid& solution) {
  const Satisfiability result = formula_.Solve({&is_current_, 1}, conflicts, should_stop);
  if (result == Satisfiability::kUnknown) return Outcome::kUnfinished;
  if (result == Satisfiability::kUnsatisfiable) return Outcome::kNoMore;
  for (const Cell cell : solution.cells()) {
    for (const Digit digit : cells_[cell]) {
      if (formula_.IsTrue(literals_[cell][digit])) solution.Set(cell, digit);
    }
  }
  return Outcome::kFound;
}

}  // namespace nonet
