#include "solver/general/sat_fallback.h"
#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>
#include "solver/context.h"
#include "solver/general/work_stealing.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/sat/sat_search.h"
#include "solver/search/engine.h"
#include "solver/verify/clashes.h"

namespace nonet {
namespace {

// What a conflict takes from the budget, roughly in proportion to its time.
constexpr uint64_t kDeadEndsInConflict = 5;

// Each solution ends a call, which costs as much as some conflicts do.
constexpr uint64_t kLeastConflictsInCall = 20;
constexpr uint64_t kLongestTurn = 200'000;

}  // namespace

// Clauses say little about arithmetic. So CaDiCaL gets most of the time where there is
// none, and least where sums cover the grid and the search knows the rule of 45.
SatFallback::Turn SatFallback::FirstTurnFor(const Topology& topology) {
  const Primitives& primitives = topology.primitives();
  if (primitives.sums.empty() && primitives.sequences.empty())
    return {.dead_ends = 500, .conflicts = 2'000};
  std::set<Cell> summed;
  for (const WeightedSum& sum : primitives.sums) {
    for (const WeightedSum::Term& term : sum.terms) summed.insert(term.cell);
  }
  const bool is_tiled =
      std::ssize(summed) == topology.cell_count() && topology.size() <= kClassicSize;
  if (is_tiled) return {.dead_ends = 200'000, .conflicts = 10'000};
  return {.dead_ends = 5'000, .conflicts = 5'000};
}

void SatFallback::Begin(const Question& question) {
  question_ = &question;
  if (!question.is_related) sat_.reset();
  turn_.reset();
  dead_ends_before_ = excluded_ = 0;
  is_posed_ = false;
  has_given_up_ = timing_ == SatTiming::kNever;
}

bool SatFallback::IsDue(uint64_t dead_ends) {
  if (has_given_up_) return false;
  if (!turn_) turn_ = FirstTurnFor(*question_->topology);
  // If the last question needed it, this one may well, and the clauses are there.
  const uint64_t wait = turn_->dead_ends / (sat_ != nullptr && !is_posed_ ? 10 : 1);
  if (dead_ends < dead_ends_before_ + wait) return false;
  dead_ends_before_ = dead_ends;
  return true;
}

void SatFallback::TakeTurn(const Candidates& root, WorkStealing& workers, const Context& context) {
  if (!turn_) turn_ = FirstTurnFor(*question_->topology);
  has_given_up_ = !Search(root, workers, context);
  if (context.ShouldStop()) workers.End(Ending::kStopped);
  if (turn_->conflicts < kLongestTurn) turn_ = {2 * turn_->dead_ends, 2 * turn_->conflicts};
}

bool SatFallback::Search(const Candidates& root, WorkStealing& workers, const Context& context) {
  const Topology& topology = *question_->topology;
  const auto should_stop = [&] { return workers.is_over() || context.ShouldStop(); };
  if (!workers.SolutionsAfter(excluded_)) return false;
  if (!is_posed_) {
    if (sat_ == nullptr || !sat_->Covers(root))
      sat_ = SatSearch::Create(
          topology, question_->follow_up ? *question_->follow_up->possible : root, should_stop);
    if (sat_ == nullptr) return false;
    sat_->Pose(root);
    is_posed_ = true;
  }
  const uint64_t allowed = std::min(turn_->conflicts, question_->budget / kDeadEndsInConflict + 1);
  for (uint64_t spent = 0; spent < allowed && !should_stop();) {
    const std::optional<std::vector<Grid>> known = workers.SolutionsAfter(excluded_);
    if (!known) return false;
    for (const Grid& solution : *known) sat_->Exclude(solution);
    excluded_ += known->size();
    Grid solution(topology.geometry());
    const uint64_t before = sat_->conflicts();
    const SatSearch::Outcome outcome =
        sat_->Continue(static_cast<int>(allowed - spent), should_stop, solution);
    const uint64_t conflicts = sat_->conflicts() - before;
    spent += std::max(conflicts, kLeastConflictsInCall);
    if (outcome == SatSearch::Outcome::kNoMore) workers.End(Ending::kCountedAll);
    if (outcome != SatSearch::Outcome::kFound) {
      workers.ReportWork(kDeadEndsInConflict * conflicts, 0, 0);
    } else if (!IsSolution(topology, *question_->givens, solution) ||
               !workers.ReportFromOutside(solution)) {
      return false;
    }
  }
  return true;
}

}  // namespace nonet
