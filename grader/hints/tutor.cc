#include "grader/hints/tutor.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/numbering.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/explanation/deduction.h"
#include "grader/explanation/names.h"
#include "grader/hints/hint_options.h"
#include "grader/hints/refutation.h"
#include "grader/rating/ladder.h"
#include "grader/rating/scale.h"
#include "grader/techniques/clues/scope_view.h"
#include "grader/techniques/rated/singles.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/position.h"

namespace nonet {
namespace {

constexpr size_t kMostStepsOfAKind = 500;
constexpr Rating kAfterPlainSingles = {16};

// Lower is easier: by technique, then placements first, then the smaller pattern, then the greater
// yield.
using Difficulty = std::tuple<Rating, int, bool, int, int>;

// The scale rates a naked single for a solver without marks, in an open part of the grid. For
// each cell, this is what it is worth to this player.
using SingleRatings = VectorBy<Cell, Rating>;

template <Capacity kCapacity>
SingleRatings RateSingles(const Board<kCapacity>& board, const Position& position) {
  constexpr Rating kMarked = {12};
  SingleRatings ratings(position.digits.cell_count(),
                        RatingOf({.technique = v1::TECHNIQUE_NAKED_SINGLE}));
  for (const Cell cell : board.CellsWithCandidateCount(1)) {
    for (const HouseId house : board.layout().HousesOf(cell)) {
      if (2 * board.OpenIn(house).size() <= position.size()) ratings[cell] = kAfterPlainSingles;
    }
    if (!position.marks[cell].empty()) ratings[cell] = kMarked;
  }
  return ratings;
}

template <Capacity kCapacity>
Difficulty DifficultyOf(const Step<kCapacity>& step, const SingleRatings& singles) {
  Method method = step.method;
  const int length = std::exchange(method.chain_length, 0);
  const bool is_exclusion = method.technique == v1::TECHNIQUE_ALIGNED_PAIR_EXCLUSION;
  int struck = 0;
  for (const CellSet<kCapacity>& cells : step.eliminations) struck += cells.size();
  Rating rating = RatingOf(method);
  int size = step.cells.size();
  if (method.technique == v1::TECHNIQUE_NAKED_SINGLE) rating = singles[step.placement->cell];
  // A clash counts for most in a cell with few candidates.
  if (method.technique == v1::TECHNIQUE_CLUE_CLASH) size = step.digits.size();
  // Marks along a clue wait until no digit is in plain sight, and then the most telling go first.
  if (!step.clues.empty() && !step.placement && rating < kAfterPlainSingles) {
    rating = kAfterPlainSingles;
    size = 0;
  }
  return {rating,
          RankOfNamedPattern(method.technique).value_or(is_exclusion ? v1::Technique_MAX : 0),
          !step.placement, length > 0 ? length : size, -struck};
}

template <Capacity kCapacity>
class Collector final : public StepSink<kCapacity> {
 public:
  Collector(const HintOptions& options, const SingleRatings& singles)
      : options_(options), singles_(singles) {}

  bool Wants(v1::Technique technique) const {
    return !is_satisfied() &&
           (options_.technique == v1::TECHNIQUE_UNSPECIFIED || options_.technique == technique);
  }
  bool is_satisfied() const override { return !lists() && !found_.empty(); }
  bool wants_every_form() const override { return lists(); }
  int LongestWanted(v1::Technique /*technique*/) const override {
    return is_satisfied() ? std::get<3>(found_.front().first) : kAnyLength;
  }

  std::vector<Deduction> Take() && {
    std::ranges::stable_sort(found_, {}, &Entry::first);
    std::vector<Deduction> deductions;
    std::map<v1::Technique, size_t> counts;
    for (auto& [difficulty, deduction] : found_) {
      if (++counts[deduction.technique] <= kMostStepsOfAKind)
        deductions.push_back(std::move(deduction));
    }
    return deductions;
  }

 private:
  using Entry = std::pair<Difficulty, Deduction>;
  using Conclusion = std::tuple<v1::Technique, std::optional<Candidate>, CandidateSet<kCapacity>>;

  bool lists() const { return options_.all || options_.technique != v1::TECHNIQUE_UNSPECIFIED; }

  void Accept(const Step<kCapacity>& step) override {
    const v1::Technique technique = step.method.technique;
    if (options_.technique != v1::TECHNIQUE_UNSPECIFIED && options_.technique != technique) return;
    // Unless it lists, each step competes for the one place.
    const size_t place =
        lists() ? places_.try_emplace({technique, step.placement, step.eliminations}, found_.size())
                      .first->second
                : 0;
    const Difficulty difficulty = DifficultyOf(step, singles_);
    if (place == found_.size()) {
      found_.emplace_back(difficulty, Keep(step));
    } else if (difficulty < found_[place].first) {
      found_[place] = {difficulty, Keep(step)};
    }
  }

  const HintOptions& options_;
  const SingleRatings& singles_;
  std::vector<Entry> found_;
  std::map<Conclusion, size_t> places_;
};

// The ways that a hint lists go by the candidates, so it strikes all that those rule out.
template <Capacity kCapacity>
void Sharpen(const Board<kCapacity>& board, Deduction& deduction) {
  ScopeView view(board, *deduction.scope);
  view.Prune();
  deduction = Keep(view.ToPruning({.technique = deduction.technique}));
}

template <Capacity kCapacity>
class TutorOfCapacity final : public Tutor {
 public:
  TutorOfCapacity(const Problem& problem, Grid solution, const Context& context)
      : topology_(problem.topology),
        layout_(*problem.topology, NaturalNumbering(*problem.topology), context),
        solution_(std::move(solution)) {}

  std::vector<Deduction> Find(const Position& position, const HintOptions& options, uint64_t budget,
                              const Context& context) const override {
    const Board<kCapacity> board = BoardOf(position);
    const SingleRatings singles = RateSingles(board, position);
    Collector<kCapacity> collector(options, singles);
    if (std::ranges::min(singles) < RatingOf({.technique = v1::TECHNIQUE_NAKED_SINGLE}))
      FindNakedSingles(board, collector);
    WorkMeter meter(budget, context);
    const auto is_wanted = [&](v1::Technique technique) {
      const Tier tier = TierOf(technique);
      return tier == Tier::kBasic ||
             (tier != Tier::kChain && !meter.exhausted() && collector.Wants(technique));
    };
    Ladder(meter).Climb(board, is_wanted, collector);
    const bool may_guess = collector.Wants(v1::TECHNIQUE_GUESS);
    std::vector<Deduction> deductions = std::move(collector).Take();
    const Names names(position.topology());
    for (Deduction& deduction : deductions) {
      if (deduction.technique == v1::TECHNIQUE_CLUE_CLASH) TellClash(board, names, deduction);
      if (deduction.technique == v1::TECHNIQUE_CLUE_COMBINATIONS) Sharpen(board, deduction);
    }
    if (deductions.empty() && may_guess) {
      WorkMeter guess_meter(budget, context);
      deductions.push_back(RefuteAGuess(board, solution_, names, guess_meter));
    }
    return deductions;
  }

 private:
  Board<kCapacity> BoardOf(const Position& position) const {
    Board board(layout_, position.problem.givens);
    for (const Cell cell : board.open()) {
      if (const std::optional<Digit> entry = position.digits[cell]) {
        board.Place({cell, *entry});
      } else {
        for (const Digit digit : board.CandidatesOf(cell) - position.CandidatesOf(cell))
          board.Eliminate({cell}, digit);
      }
    }
    return board;
  }

  std::shared_ptr<const Topology> topology_;  // which the layout needs
  Layout<kCapacity> layout_;
  Grid solution_;
};

}  // namespace

std::unique_ptr<Tutor> Tutor::For(const Problem& problem, const Grid& solution,
                                  const Context& context) {
  return WithCapacityFor(*problem.topology, [&](auto capacity) -> std::unique_ptr<Tutor> {
    return std::make_unique<TutorOfCapacity<capacity()>>(problem, solution, context);
  });
}

}  // namespace nonet
