#ifndef NONET_SOLVER_GENERAL_SAT_FALLBACK_H_
#define NONET_SOLVER_GENERAL_SAT_FALLBACK_H_

#include <cstdint>
#include <memory>
#include <optional>
#include "solver/context.h"
#include "solver/general/work_stealing.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/sat/sat_search.h"
#include "solver/search/engine.h"

namespace nonet {

enum class SatTiming : uint8_t { kInTurns, kAtOnce, kNever };

// Lets CaDiCaL take turns with a search that runs long. Whichever finishes first settles the
// question.
class SatFallback {
 public:
  explicit SatFallback(SatTiming timing) : timing_(timing) {}

  // A related question keeps all that CaDiCaL has learnt.
  void Begin(const Question& question);

  bool is_immediate() const { return timing_ == SatTiming::kAtOnce && !has_given_up_; }

  // Whether it has a turn, once the search has met so many dead ends in all.
  bool IsDue(uint64_t dead_ends);

  // Every solution that the group of workers has yet to find must lie within `root`.
  void TakeTurn(const Candidates& root, WorkStealing& workers, const Context& context);

 private:
  struct Turn {
    uint64_t dead_ends;  // of the search, before it
    uint64_t conflicts;
  };

  static Turn FirstTurnFor(const Topology& topology);

  // Returns false if it can do no more for this question.
  bool Search(const Candidates& root, WorkStealing& workers, const Context& context);

  SatTiming timing_;
  const Question* question_ = nullptr;
  std::unique_ptr<SatSearch> sat_;
  std::optional<Turn> turn_;
  uint64_t dead_ends_before_ = 0;
  size_t excluded_ = 0;
  bool is_posed_ = false;
  bool has_given_up_ = false;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_SAT_FALLBACK_H_
