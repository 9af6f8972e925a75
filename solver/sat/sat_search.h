#ifndef NONET_SOLVER_SAT_SAT_SEARCH_H_
#define NONET_SOLVER_SAT_SAT_SEARCH_H_

#include <cstdint>
#include <memory>
#include <utility>
#include "absl/functional/function_ref.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/sat/encoding.h"
#include "solver/sat/formula.h"

namespace nonet {

// Looks for solutions by learning a clause from each conflict. What it has learnt serves
// every later question on the candidates that it was made for.
class SatSearch {
 public:
  enum class Outcome : uint8_t { kUnfinished, kFound, kNoMore };

  // Propagation must be able to strike no more from `cells`. Null if the
  // puzzle is too large, or if it should stop.
  static std::unique_ptr<SatSearch> Create(const Topology& topology, const Candidates& cells,
                                           absl::FunctionRef<bool()> should_stop);

  bool Covers(const Candidates& cells) const;

  // Starts a question: which solutions lie within these candidates?
  void Pose(const Candidates& cells);

  // Leaves a known solution out, for the rest of the question.
  void Exclude(const Grid& solution);

  // Searches for at most so many conflicts, and writes a solution if it finds one.
  Outcome Continue(int conflicts, absl::FunctionRef<bool()> should_stop, Grid& solution);

  uint64_t conflicts() const { return formula_.conflicts(); }

 private:
  explicit SatSearch(Candidates cells) : cells_(std::move(cells)) {}

  Candidates cells_;
  Formula formula_;
  CandidateLiterals literals_;
  SatLiteral is_current_ = SatLiteral::False();  // Only then do a question's own clauses hold.
};

}  // namespace nonet

#endif  // NONET_SOLVER_SAT_SAT_SEARCH_H_
